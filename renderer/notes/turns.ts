import { notices } from "../state/notices.svelte.ts";

/** Does one piece of work at a time, so that keys pressed in haste each see what the last one did. */
export class Turns {
  #last = Promise.resolve();

  /** Tells the user of a failure, and never rejects. */
  take(work: () => unknown): Promise<void> {
    return (this.#last = this.#last.then(() => notices.attempt(async () => work())));
  }
}
