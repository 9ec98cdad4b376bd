import type { Db } from "./connection.ts";
import { columnsOf, memo } from "./memo.ts";

// Sorted here, since SQLite's sorter takes five times as long.
const IDS = 2 ** 32;
const MOST_DOUBT = 1e6;

/** The column `value` of a query, at the place that its column `id` gives. */
function byId<Value>(db: Db, query: string, layer?: number): (Value | undefined)[] {
  return memo(db, [query, layer], [layer], () => {
    const [ids, values] = columnsOf<Value>(db, query, layer ? [layer] : []);
    const found = Array.from<Value | undefined>({ length: (ids.at(-1) ?? 0) + 1 });
    ids.forEach((id, i) => (found[id] = values[i]));
    return found;
  });
}

/** Notes without a date come last. */
export function byDate(db: Db, notes: number[]): number[] {
  const dates = byId<string>(
    db,
    "SELECT id, date AS value FROM notes WHERE date != '' ORDER BY id",
  );
  const groups = Map.groupBy(notes, (note) => dates[note]);
  const sorted: number[] = [];
  // Sorting puts undefined last.
  // oxlint-disable-next-line typescript/require-array-sort-compare
  for (const date of [...groups.keys()].sort())
    for (const note of groups.get(date)!) sorted.push(note);
  return sorted;
}

/** Notes in which the layer has no span with a confidence come last. */
export function byDoubt(db: Db, layer: number, notes: number[]): number[] {
  const query = `SELECT note AS id, doubt AS value FROM annotations
    WHERE layer = ? AND doubt IS NOT NULL ORDER BY note`;
  const doubts = byId<number>(db, query, layer);
  const keys = new Float64Array(notes)
    .map((note) => (MOST_DOUBT - (doubts[note] ?? -1)) * IDS + note)
    .sort();
  return notes.map((_, i) => keys[i] % IDS);
}
