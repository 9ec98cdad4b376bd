import { createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { checkPassphrase, checkProject, rekey } from "../../store/connection.ts";
import { PAGE_BYTES } from "../../store/key-check.ts";
import { explained } from "../../formats/file-errors.ts";
import type { Host, Report } from "./host.ts";

/** SQLite stores nothing in this page, and on Windows its locks keep others from reading it. */
const LOCK_PAGE = 2 ** 30;
const CHUNKS = { highWaterMark: 2 ** 22 };

async function* bytesOf(path: string, size: number): AsyncGenerator<Buffer> {
  yield* createReadStream(path, { ...CHUNKS, end: LOCK_PAGE - 1 });
  if (size <= LOCK_PAGE) return;
  yield Buffer.alloc(PAGE_BYTES);
  yield* createReadStream(path, { ...CHUNKS, start: LOCK_PAGE + PAGE_BYTES });
}

/**
 * Copies the encrypted bytes. Only another process can: one that closes any descriptor of a file
 * loses its POSIX locks on it. https://sqlite.org/howtocorrupt.html, section 2.2.
 */
export async function copyProject(
  { from, to, passphrase }: { from: string; to: string; passphrase: string },
  _host: Host,
  report: Report,
): Promise<void> {
  checkPassphrase(from, passphrase);
  const { size } = statSync(from);
  async function* reported(): AsyncGenerator<Buffer> {
    let done = 0;
    for await (const chunk of bytesOf(from, size)) {
      report({ stage: "copying", fraction: (done += chunk.length) / size });
      yield chunk;
    }
  }
  await writeFile(to, reported(), { flag: "wx", mode: 0o600, flush: true }).catch((error) => {
    throw explained(error, to);
  });
}

/** Gives the copy its `next` passphrase, if any, and reads all of it back. */
export function finishCopy(
  { path, passphrase, next }: { path: string; passphrase: string; next?: string },
  _host: Host,
  report: Report,
): void {
  if (next) {
    report({ stage: "encrypting", fraction: undefined });
    rekey(path, passphrase, next);
  }
  report({ stage: "checking", fraction: undefined });
  checkProject(path, next ?? passphrase);
}
