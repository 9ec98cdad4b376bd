import { readdir, realpath, stat } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { explained } from "./file-errors.ts";

export const STANDARD_INPUT = "-";

export interface Input {
  path: string;
  /** What ids are made from: the file's name, or its path within the folder that was given. */
  name: string;
  inFolder: boolean;
}

export function inputAt(path: string): Input {
  return { path, name: path === STANDARD_INPUT ? "stdin" : basename(path), inFolder: false };
}

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

// Hidden files, and those that Windows, macOS and Office leave beside the user's own.
const CLUTTER = /^(?:\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;
const byName = new Intl.Collator("en", { numeric: true }).compare;

async function* walk(folder: string, prefix: string, seen: Set<string>): AsyncGenerator<Input> {
  const real = await realpath(folder);
  if (seen.has(real)) return;
  seen.add(real);
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (CLUTTER.test(entry.name)) continue;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? await stat(path) : entry;
    if (target.isDirectory()) yield* walk(path, `${prefix}${entry.name}/`, seen);
    else if (target.isFile()) yield { path, name: prefix + entry.name, inFolder: true };
  }
}

/** The file at a path, or all files under it with 2 before 10. */
export async function* inputsAt(path: string): AsyncGenerator<Input> {
  try {
    if (path !== STANDARD_INPUT && (await stat(path)).isDirectory()) {
      yield* walk(path, "", new Set());
    } else yield inputAt(path);
  } catch (error) {
    throw explained(error, (error as NodeJS.ErrnoException).path ?? path);
  }
}
