import { setImmediate } from "node:timers/promises";
import type { Statement } from "better-sqlite3";
import { UserError } from "../text/user-error.ts";
import type { Db } from "./connection.ts";

/** How long the only writer may be kept from answering. */
export const SLICE_MS = 12;

const prepared = new WeakMap<Db, Map<string, Statement>>();

/** A statement that is prepared once, for queries that run for every note. */
export function sql<Row = unknown>(db: Db, query: string): Statement<unknown[], Row> {
  if (!prepared.has(db)) prepared.set(db, new Map());
  const known = prepared.get(db)!;
  if (!known.has(query)) known.set(query, db.prepare(query));
  return known.get(query) as Statement<unknown[], Row>;
}

/** Joins the transaction under way, if any: a savepoint would copy each page that it changes. */
export function atomically<Result>(db: Db, work: () => Result): Result {
  return db.inTransaction ? work() : db.transaction(work)();
}

/** Lets other calls in. */
export async function pause(db: Db): Promise<void> {
  await setImmediate();
  if (!db.open) throw new UserError("no-project", "The project was closed.");
}

/** Runs `step` for one slice of time, and tells whether it has more to do. */
export function slice(step: () => boolean, milliseconds = SLICE_MS): boolean {
  const deadline = performance.now() + milliseconds;
  while (step()) if (performance.now() > deadline) return true;
  return false;
}

/** Repeats `step` until it returns false, in short transactions with other calls in between. */
export async function inSlices(db: Db, step: () => boolean): Promise<void> {
  while (atomically(db, () => slice(step))) await pause(db);
}

export function eachInSlices<Item>(
  db: Db,
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  const iterator = items[Symbol.iterator]();
  return inSlices(db, () => {
    const next = iterator.next();
    if (!next.done) visit(next.value);
    return !next.done;
  });
}
