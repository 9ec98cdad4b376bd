import { randomBytes } from "node:crypto";
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { fileError } from "../formats/file-errors.ts";
import type { Db } from "../store/connection.ts";
import { UserError } from "../text/user-error.ts";
import { checkWritable } from "../workflows/drafts.ts";

/** The copy would lack whatever was written while its passphrase is changed. */
export function checkNotRekeying(db: Db): void {
  if (!db.open || !db.pragma("query_only", { simple: true })) return;
  const message = "The project cannot be changed until its new passphrase is in place.";
  throw new UserError("changing-passphrase", message);
}

export function removeDraft(draft: string): void {
  for (const file of [draft, `${draft}-wal`]) rmSync(file, { force: true });
}

/** After this, even a power cut leaves the new file under the name. */
export function putInPlace(draft: string, path: string): void {
  renameSync(draft, path);
  try {
    const folder = openSync(dirname(path), "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}

/** A log holds a project's latest changes, and SQLite replays it into any file of that name. */
export function checkHasNoLog(path: string): void {
  if (!existsSync(`${path}-wal`)) return;
  const cause = "A project of this name is open or was not closed: its -wal file is still there.";
  throw fileError("log-beside", path, cause);
}

/** The project file appears whole and checked, or not at all. */
export async function writeCopy(
  { path, overwrite }: { path: string; overwrite: boolean },
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const check = async (): Promise<void> => {
    await checkWritable(path, overwrite);
    checkHasNoLog(path);
  };
  await check();
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await write(draft);
    await check();
    putInPlace(draft, path);
  } finally {
    removeDraft(draft);
  }
}
