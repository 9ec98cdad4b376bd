import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The project file that the command line or the system asked to have opened, until it is taken. */
export class Offers {
  #path: string | undefined;
  #listener: ((path: string) => Promise<void>) | undefined;

  constructor(argv: string[]) {
    const given = argv.slice(1).find((arg) => /^(?!--).+\.chartmark$/i.test(arg));
    // Linux desktops may pass a file as a URL.
    if (given) this.#path = given.startsWith("file:///") ? fileURLToPath(given) : resolve(given);
  }

  add(path: string): void {
    this.#path = path;
    this.#listener?.(path).catch(() => {});
  }

  take(): string | undefined {
    const path = this.#path;
    this.#path = undefined;
    return path;
  }

  listen(listener: (path: string) => Promise<void>): void {
    this.#listener = listener;
  }
}
