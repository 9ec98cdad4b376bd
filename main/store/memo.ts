import type { Db } from "./connection.ts";
import { sql } from "./statements.ts";

const MOST_KEPT = 24;
const STATE = `SELECT group_concat(id || ':' || revision) FROM items
  WHERE published AND (kind = 'source' OR id IN (SELECT value FROM json_each(?)))`;

const memos = new WeakMap<Db, Map<string, { state: string | null; value: unknown }>>();

/** Keeps a result for as long as the project's notes and the given layers stay as they are. */
export function memo<Value>(
  db: Db,
  key: unknown,
  layers: (number | undefined)[],
  make: () => Value,
): Value {
  if (!memos.has(db)) memos.set(db, new Map());
  const kept = memos.get(db)!;
  const name = JSON.stringify(key);
  const state = sql<string | null>(db, STATE).pluck().get(JSON.stringify(layers))!;
  const known = kept.get(name);
  const value = known && known.state === state ? (known.value as Value) : make();
  kept.delete(name);
  kept.set(name, { state, value });
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return value;
}

/** The first column, named `id`, of a query. One JSON text comes far faster than many rows. */
export function idsOf(db: Db, query: string, values: unknown[] = [], layer?: number): number[] {
  return memo(db, [query, values], [layer], () => {
    const all = sql<string>(db, `SELECT json_group_array(id) FROM (${query})`).pluck();
    return JSON.parse(all.get(values)!) as number[];
  });
}

/** The columns `id` and `value` of a query, by way of JSON too. They are not kept. */
export function columnsOf<Value>(
  db: Db,
  query: string,
  values: unknown[] = [],
): [ids: number[], values: Value[]] {
  const both = `SELECT json_group_array(id), json_group_array(value) FROM (${query})`;
  const texts = sql<string[]>(db, both).raw().get(values)!;
  return texts.map((json) => JSON.parse(json)) as [number[], Value[]];
}
