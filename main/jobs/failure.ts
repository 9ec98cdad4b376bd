import { explained } from "../formats/file-errors.ts";
import { UserError } from "../text/user-error.ts";

/** An error as it crosses a process border. */
export interface Failure {
  /** A `UserError`'s code, or `internal` for a fault in Chartmark. */
  code: string;
  message: string;
}

export type Reply<Value> = { value: Value } | { failure: Failure };

const DAMAGED = { code: "damaged-project", message: "The project file is damaged." };
const READ_ONLY = {
  code: "no-permission",
  message: "The project file or its folder cannot be written to.",
};
const DATABASE_FAILURES: Record<string, Failure> = {
  SQLITE_FULL: { code: "disk-full", message: "The disk is full." },
  SQLITE_IOERR: {
    code: "disk-error",
    message: "The project file could not be read or written. Check the disk.",
  },
  SQLITE_READONLY: READ_ONLY,
  SQLITE_CANTOPEN: READ_ONLY,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
};

export function failureOf(error: unknown): Failure {
  const { code, path, name, stack } = Object(error) as NodeJS.ErrnoException;
  const known = path ? explained(error, path) : error;
  if (known instanceof UserError) return { code: known.code, message: known.message };
  const primary = /^SQLITE_[A-Z]+/.exec(String(code))?.[0];
  if (primary && primary in DATABASE_FAILURES) return DATABASE_FAILURES[primary];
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
