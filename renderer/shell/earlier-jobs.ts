import type { Job } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";
import { call, problemOf, subscribe } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";

function tellOutcome({ kind, name, state, failure }: Job): void {
  // These only answer a question that nobody is asking any longer.
  if (kind === "inspect" || kind === "score") return;
  if (state === "done")
    notices.tell("done", kind === "passphrase" ? t.passphrase.done : t.jobs.ended(name));
  if (failure) notices.tell("error", t.jobs.failed(name, problemOf(failure) ?? ""));
}

/** Tells how the jobs end that began before this page did, as before locking. */
export function followEarlierJobs(running: Job[]): () => void {
  const ids = new Set(running.map(({ id }) => id));
  void notices.attempt(async () => (await call("jobs.missed", {})).forEach(tellOutcome));
  return subscribe((event) => {
    if (event.type !== "job" || ["queued", "running"].includes(event.job.state)) return;
    if (ids.delete(event.job.id)) tellOutcome(event.job);
  });
}
