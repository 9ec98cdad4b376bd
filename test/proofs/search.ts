import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Room } from "./room.ts";

/** In lower case and of letters alone, so that no folding, tokenizing or escaping changes them. */
export const IN_NOTE = "zqxjnotemarker";
export const IN_NAME = "zqxjnamemarker";

const NEEDLES = [IN_NOTE, IN_NAME].flatMap((marker) => [
  Buffer.from(marker),
  // Without its last byte, this is also found in big-endian UTF-16.
  Buffer.from(marker, "utf16le").subarray(0, -1),
]);

const isMarked = (bytes: Buffer): boolean => NEEDLES.some((needle) => bytes.includes(needle));

/** A running program's files, threads and processes come and go while they are read. */
function unlessGone<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}

const holdsMarker = (path: string): boolean => !!unlessGone(() => isMarked(readFileSync(path)));

function markedIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    return isMarked(Buffer.from(entry.name)) || (entry.isFile() && holdsMarker(path)) ? [path] : [];
  });
}

export function processesOf(group: number): string[] {
  return readdirSync("/proc").filter((pid) => {
    const stat = /^\d+$/.test(pid) && unlessGone(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
    // After the name come the state, the parent and the group. A zombie holds nothing.
    const [state, , own] = stat ? stat.slice(stat.lastIndexOf(")") + 2).split(" ") : [];
    return own === String(group) && state !== "Z";
  });
}

/** Chromium passes the page its text through shared memory, which is not on a disk. */
const IN_MEMORY = /^\/(dev\/|memfd:)/;

function markedButDeleted(pid: string): string[] {
  const folder = `/proc/${pid}/fd`;
  return (unlessGone(() => readdirSync(folder)) ?? []).flatMap((fd) => {
    const path = unlessGone(() => readlinkSync(join(folder, fd)));
    const deleted = path?.endsWith(" (deleted)") && !IN_MEMORY.test(path);
    return deleted && holdsMarker(join(folder, fd)) ? [path!] : [];
  });
}

/** The files that hold a marker: in the room, or deleted but still open in a process group. */
export function plainText(room: Room, group?: number): string[] {
  const open = group ? processesOf(group).flatMap(markedButDeleted) : [];
  return [...room.searched.flatMap(markedIn), ...new Set(open)];
}
