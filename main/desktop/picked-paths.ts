import type { Access } from "../api/calls/shapes.ts";
import { pathsOf } from "../api/checks.ts";
import { UserError } from "../text/user-error.ts";

/** The files that the user chose in a dialog or dropped: the only ones that the page may name. */
export class PickedPaths {
  readonly #picked: Record<Access, Set<string>> = { read: new Set(), write: new Set() };

  allow(access: Access, paths: string[]): void {
    for (const path of paths) this.#picked[access].add(path);
  }

  /** Leave to write holds for one call, since the user agreed to replace only what was there. */
  admit(name: unknown, args: unknown): void {
    for (const { path, access } of pathsOf(name, args)) {
      if (!this.#picked[access].has(path)) {
        throw new UserError("path-not-picked", "Choose the file in a dialog, or drop it here.");
      }
      if (access === "write") this.#picked.write.delete(path);
    }
  }
}
