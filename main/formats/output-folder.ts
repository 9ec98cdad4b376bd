import { mkdirSync, writeFileSync } from "node:fs";
import { lstat, mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { explained, fileError } from "./file-errors.ts";
import type { OutputFile } from "./format.ts";
import { draftOf, fill, type OutputOptions } from "./output-file.ts";

/** The names in a folder that is there to be replaced. An empty one needs no leave. */
async function namesAt(path: string, { overwrite }: OutputOptions): Promise<string[] | undefined> {
  const found = await lstat(path).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isDirectory()) {
    throw fileError("file-exists", path, "This is a file, where a new folder is needed.");
  }
  const names = await readdir(path);
  if (names.length > 0 && !overwrite)
    throw fileError("file-exists", path, "The folder already exists.");
  return names;
}

/**
 * Leave to replace an export is not leave to delete whatever else a folder may hold. Every export of
 * a kind has the file that is written last.
 */
function isEarlierExport(
  old: string[],
  last: string | undefined,
  isOwn: (name: string) => boolean,
): boolean {
  const fits = (name: string): boolean => name === last || name === ".DS_Store" || isOwn(name);
  return old.length === 0 || (old.includes(last!) && old.every(fits));
}

/** The folder appears whole or not at all, and replaces an earlier export only when told to. */
export async function writeWholeFolder(
  given: string,
  files: AsyncIterable<OutputFile>,
  options: OutputOptions & { isOwn: (name: string) => boolean },
): Promise<void> {
  const path = resolve(given);
  await namesAt(given, options);
  const [draft, former] = [draftOf(path), draftOf(path)];
  let last: string | undefined;
  try {
    await mkdir(draft, 0o700);
    for await (const { name, content } of files) {
      const file = join(draft, name);
      const [top] = name.split("/");
      if (top !== name && top !== last) mkdirSync(dirname(file), 0o700);
      last = top;
      if (typeof content !== "string") await fill(file, content);
      else writeFileSync(file, content, { flag: "wx", mode: 0o600 });
    }
    const old = await namesAt(given, options);
    if (old && !isEarlierExport(old, last, options.isOwn)) {
      throw fileError(
        "file-exists",
        given,
        "The folder holds more than an earlier export. Name a new one.",
      );
    }
    if (old) await rename(path, former);
    await rename(draft, path).catch(async (error) => {
      if (old) await rename(former, path);
      throw error;
    });
    await rm(former, { force: true, recursive: true });
  } catch (error) {
    throw explained(error, given);
  } finally {
    await rm(draft, { force: true, recursive: true }).catch(() => {});
  }
}
