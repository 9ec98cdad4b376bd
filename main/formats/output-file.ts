import { randomBytes } from "node:crypto";
import { link, lstat, open, rename, rm, type FileHandle } from "node:fs/promises";
import { explained, fileError, systemCode } from "./file-errors.ts";

const BATCH_LENGTH = 1 << 18;

export interface OutputOptions {
  overwrite?: boolean;
}

type Piece = string | Uint8Array;
type Pieces = Iterable<string> | AsyncIterable<Piece>;
type Content = Uint8Array | Pieces;

/** Fails as `writeWhole` would on a file that exists, so that long work need not start. */
export async function checkOutput(path: string, { overwrite }: OutputOptions = {}): Promise<void> {
  const found = await lstat(path).catch(() => undefined);
  if (found?.isDirectory()) throw explained({ code: "EISDIR" }, path);
  if (found && !found.isFile() && !found.isSymbolicLink()) {
    throw fileError("not-a-file", path, "This is a device or a pipe, where a file is needed.");
  }
  if (found && !overwrite) throw explained({ code: "EEXIST" }, path);
}

function joined(pieces: Piece[]): Piece {
  if (pieces.length === 1) return pieces[0];
  if (pieces.every((piece) => typeof piece === "string")) return pieces.join("");
  return Buffer.concat(pieces.map((each) => (typeof each === "string" ? Buffer.from(each) : each)));
}

export async function* batched(pieces: Pieces): AsyncGenerator<Piece> {
  const batch: Piece[] = [];
  let length = 0;
  for await (const piece of pieces) {
    batch.push(piece);
    if ((length += piece.length) < BATCH_LENGTH) continue;
    yield joined(batch.splice(0));
    length = 0;
  }
  yield joined(batch);
}

/** Where a file or folder is written until it is whole. */
export function draftOf(path: string): string {
  return `${path}.${randomBytes(4).toString("hex")}.partial`;
}

/** Makes each batch while the one before it is being written. */
async function writeBehind(handle: FileHandle, pieces: Pieces): Promise<void> {
  let writing: Promise<void> | undefined;
  for await (const batch of batched(pieces)) {
    await writing;
    writing = handle.writeFile(batch);
    // A failure is thrown at the next turn; until then it must not count as unhandled.
    writing.catch(() => {});
  }
  await writing;
}

export async function fill(path: string, content: Content): Promise<void> {
  // Readable by its owner alone, as it may hold patient data.
  const handle = await open(path, "wx", 0o600);
  try {
    if (content instanceof Uint8Array) await handle.writeFile(content);
    else if (typeof content === "string") await handle.writeFile(content);
    else await writeBehind(handle, content);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Unlike a rename, a link fails if the name was taken meanwhile. USB sticks have no links. */
async function publishNew(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch (error) {
    if (systemCode(error) === "EEXIST") throw error;
    await checkOutput(path);
    await rename(draft, path);
  }
}

/** The file appears whole or not at all, and replaces another only when told to. */
export async function writeWhole(
  path: string,
  content: Content,
  options: OutputOptions = {},
): Promise<void> {
  await checkOutput(path, options);
  const draft = draftOf(path);
  try {
    await fill(draft, content);
    await (options.overwrite ? rename(draft, path) : publishNew(draft, path));
  } catch (error) {
    throw explained(error, path);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}
