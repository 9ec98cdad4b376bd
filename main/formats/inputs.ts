import { closeSync, createReadStream, existsSync, openSync, readSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { explained } from "./file-errors.ts";
import type { Allowance } from "./unpacking.ts";

export const STANDARD_INPUT = "-";

/** A file on disk or in an archive, or standard input. */
export interface Input {
  /** What messages call it. */
  shown: string;
  /** What ids are made from: the file's name, or its path within the folder or archive given. */
  name: string;
  inFolder: boolean;
  /** Where it can be read in any order, if it is a file on disk. */
  path?: string;
  /** In bytes, where an archive states it. */
  size?: number;
  /** Inside an archive: how much more may be unpacked. */
  allowance?: Allowance;
  /** A pipe cannot be read again. */
  once?: boolean;
  stream: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** The file beside it that has the same name but for this ending, such as `txt`. */
  sibling: (extension: string) => Input | undefined;
}

export function withoutGzip(path: string): string {
  return path.replace(/\.gz$/i, "");
}

/** In small letters. That of `notes.csv.gz` is `csv`. */
export function extensionOf(path: string): string {
  return extname(withoutGzip(path)).slice(1).toLowerCase();
}

export function withoutExtension(path: string): string {
  const plain = withoutGzip(path);
  return plain.slice(0, plain.length - extname(plain).length);
}

/** What the file beside this one may be called, if it has that ending. */
export function siblingNames(path: string, extension: string): string[] {
  const endings = [extension, extension.toUpperCase()];
  if (path !== withoutGzip(path)) endings.push(`${extension}.gz`);
  return endings.map((ending) => `${withoutExtension(path)}.${ending}`);
}

const scratch = Buffer.allocUnsafe(65_536);

/** Four turns of the event loop for each small file would be most of the time that a folder takes. */
function* readDirectly(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    for (let size; (size = readSync(descriptor, scratch)) > 0;) {
      yield Buffer.from(scratch.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}

function onDisk(path: string, name: string, inFolder: boolean): Input {
  return {
    shown: path,
    name,
    inFolder,
    path,
    stream: () => (inFolder ? readDirectly(path) : createReadStream(path)),
    sibling(extension) {
      const beside = siblingNames(path, extension).find((each) => existsSync(each));
      const ending = beside?.slice(withoutExtension(path).length);
      return beside ? onDisk(beside, withoutExtension(name) + ending, inFolder) : undefined;
    },
  };
}

export function inputAt(path: string): Input {
  if (path !== STANDARD_INPUT) return onDisk(path, basename(path), false);
  return {
    shown: "standard input",
    name: "stdin",
    inFolder: false,
    once: true,
    stream: () => process.stdin,
    sibling: () => undefined,
  };
}

// Hidden files, and those that Windows, macOS and Office leave beside the user's own.
export const CLUTTER = /^(?:\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;
export const byName = new Intl.Collator("en", { numeric: true }).compare;

async function* walk(folder: string, prefix: string, seen: Set<string>): AsyncGenerator<Input> {
  const real = await realpath(folder);
  if (seen.has(real)) return;
  seen.add(real);
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (CLUTTER.test(entry.name)) continue;
    const path = join(folder, entry.name);
    // A broken link is passed on, to fail as one bad file when it is opened.
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    if (target?.isDirectory()) yield* walk(path, `${prefix}${entry.name}/`, seen);
    else if (!target || target.isFile()) yield onDisk(path, prefix + entry.name, true);
  }
}

/** The file at a path, or all files under it with 2 before 10. */
export async function* inputsAt(path: string): AsyncGenerator<Input> {
  try {
    const found = path === STANDARD_INPUT ? undefined : await stat(path);
    if (found?.isDirectory()) yield* walk(path, "", new Set());
    else yield found?.isFile() ? inputAt(path) : { ...inputAt(path), path: undefined, once: true };
  } catch (error) {
    throw explained(error, (error as NodeJS.ErrnoException).path ?? path);
  }
}
