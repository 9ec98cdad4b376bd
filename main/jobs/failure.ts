import { UserError } from "../text/user-error.ts";

/** An error as it crosses a process border. */
export interface Failure {
  /** A `UserError`'s code, or `internal` for a fault in Chartmark. */
  code: string;
  message: string;
}

export type Reply<Value> = { value: Value } | { failure: Failure };

const NO_SPACE = { code: "disk-full", message: "The disk is full" };
const NO_PERMISSION = { code: "no-permission", message: "Permission is denied" };
const DAMAGED = { code: "damaged-project", message: "The project file is damaged" };
const SYSTEM_FAILURES: Record<string, Failure> = {
  ENOENT: { code: "no-such-file", message: "There is no such file or folder" },
  ENOTDIR: { code: "no-such-file", message: "There is no such folder" },
  EISDIR: { code: "not-a-file", message: "This is a folder, not a file" },
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  SQLITE_READONLY: NO_PERMISSION,
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  SQLITE_FULL: NO_SPACE,
  SQLITE_CANTOPEN: NO_PERMISSION,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
};

export function failureOf(error: unknown): Failure {
  if (error instanceof UserError) return { code: error.code, message: error.message };
  const { code = "", path, name, stack } = Object(error) as NodeJS.ErrnoException;
  if (Object.hasOwn(SYSTEM_FAILURES, code)) {
    const known = SYSTEM_FAILURES[code];
    return { code: known.code, message: `${known.message}${path ? `: ${path}` : "."}` };
  }
  // Another library's message may quote a note, so only its kind and place are passed on.
  const place = /^ {4}at .*[\\/](main[\\/][\w\\/.-]+:\d+)/m.exec(stack ?? "")?.[1];
  const detail = [name, code, place].filter(Boolean).join(", ");
  return { code: "internal", message: `Chartmark met an unexpected fault (${detail}).` };
}

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

export function valueOf<Value>(reply: Reply<Value>): Value {
  if ("failure" in reply) throw new UserError(reply.failure.code, reply.failure.message);
  return reply.value;
}
