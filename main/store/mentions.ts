import type { Span } from "../text/note.ts";
import { qualifierBits, QUALIFIERS } from "../text/qualifier-names.ts";
import { mentionKey, mentionOf } from "../text/search.ts";
import type { Db } from "./connection.ts";
import { getItem } from "./items.ts";
import { hasNote, readText, spansOf } from "./notes.ts";
import type { Page, SpanFilter } from "./records.ts";
import { eachInSlices, inSlices, sql } from "./statements.ts";
import type { Mention } from "./work-records.ts";

// Counting as a layer is written would rewrite most of the table with every batch. So a layer is
// counted afterwards, in one pass, and edits then keep its counts right.
const COUNTS = ["total", "affirmed", ...QUALIFIERS] as const;
const MOST_HELD = 200_000;

/** By category and spelling. The counts are in the order of `COUNTS`. */
type Tally = Map<string, Map<string, number[]>>;

/** A count under way has read the notes up to this id. */
const countings = new WeakMap<Db, Map<number, { upTo: number; done?: Promise<void> }>>();

function countingsOf(db: Db): NonNullable<ReturnType<typeof countings.get>> {
  if (!countings.has(db)) countings.set(db, new Map());
  return countings.get(db)!;
}

function add(tally: Tally, text: string, spans: Span[], by: number): void {
  for (const span of spans) {
    if (!tally.has(span.category)) tally.set(span.category, new Map());
    const mentions = tally.get(span.category)!;
    const mention = mentionOf(text, span);
    let counts = mentions.get(mention);
    // A slice would keep its whole note in memory.
    if (!counts) mentions.set(structuredClone(mention), (counts = COUNTS.map(() => 0)));
    const bits = qualifierBits(span);
    counts[0] += by;
    if (bits === 0) counts[1] += by;
    for (let i = 0; bits >> i; i++) if ((bits >> i) & 1) counts[2 + i] += by;
  }
}

type Row = [folded: string, category: string, mention: string, ...counts: number[]];

function rowsOf(tally: Tally): Row[] {
  return [...tally].flatMap(([category, mentions]) =>
    Array.from(mentions, ([mention, counts]): Row => [
      mentionKey(mention),
      category,
      mention,
      ...counts,
    ]),
  );
}

const ADD = `INSERT INTO mentions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
  mention = iif(excluded.total > total, excluded.mention, mention),
  ${COUNTS.map((name) => `${name} = ${name} + excluded.${name}`).join()}`;
const DROP = `DELETE FROM mentions WHERE (layer, folded, category) = (?, ?, ?)
  AND NOT (${COUNTS.join(" OR ")})`;

function write(db: Db, layer: number, row: Row): void {
  sql(db, ADD).run(layer, row);
  sql(db, DROP).run(layer, row[0], row[1]);
}

function isCounted(db: Db, layer: number): boolean {
  return sql(db, "SELECT counted FROM items WHERE id = ?").pluck().get(layer) === 1;
}

export function adjustMentions(
  db: Db,
  { layer, note, add: added, remove }: { layer: number; note: number; add: Span[]; remove: Span[] },
): void {
  if (!isCounted(db, layer) && note > (countingsOf(db).get(layer)?.upTo ?? 0)) return;
  const { text } = readText(db, note)!;
  const tally: Tally = new Map();
  add(tally, text, remove, -1);
  add(tally, text, added, 1);
  for (const row of rowsOf(tally)) write(db, layer, row);
}

/** Drops the counts of some layers, or of all. They are counted again when next needed. */
export function forgetMentions(db: Db, layers?: number[]): void {
  const all = sql<number>(db, "SELECT id FROM items WHERE kind = 'layer'").pluck();
  for (const layer of layers ?? all.all()) {
    sql(db, "UPDATE items SET counted = 0 WHERE id = ?").run(layer);
    sql(db, "DELETE FROM mentions WHERE layer = ?").run(layer);
    countingsOf(db).delete(layer);
  }
}

/** Takes notes that are about to be deleted out of a layer's counts. */
export function dropMentions(db: Db, layer: number, notes: number[]): void {
  if (!isCounted(db, layer)) return forgetMentions(db, [layer]);
  for (const note of notes)
    adjustMentions(db, { layer, note, add: [], remove: spansOf(db, layer, note) ?? [] });
}

async function count(db: Db, layer: number, counting: { upTo: number }): Promise<void> {
  const after = (table: string): string =>
    `SELECT min(note) AS note FROM ${table} WHERE layer = @layer AND note > @upTo`;
  const next = sql<number | null>(
    db,
    `SELECT min(note) FROM (${after("annotations")} UNION ALL ${after("drafts")})`,
  ).pluck();
  const isWanted = (): boolean => countingsOf(db).get(layer) === counting;
  while (counting.upTo < Infinity && isWanted()) {
    const tally: Tally = new Map();
    await inSlices(db, () => {
      const note = next.get({ layer, upTo: counting.upTo });
      counting.upTo = note ?? Infinity;
      if (!note || !isWanted()) return false;
      if (hasNote(db, note)) add(tally, readText(db, note)!.text, spansOf(db, layer, note)!, 1);
      return tally.values().reduce((held, { size }) => held + size, 0) < MOST_HELD;
    });
    // In about the table's order, so that each slice writes few pages.
    const groups = Map.groupBy(rowsOf(tally), ([folded]) => folded.slice(0, 2));
    const rows = [...groups.keys()].sort().flatMap((start) => groups.get(start)!);
    await eachInSlices(db, rows, (row) => isWanted() && write(db, layer, row));
  }
  if (isWanted()) sql(db, "UPDATE items SET counted = 1 WHERE id = ?").run(layer);
}

export async function countMentions(db: Db, layer: number): Promise<void> {
  const under = countingsOf(db);
  while (!isCounted(db, getItem(db, "layer", layer).id)) {
    if (!under.has(layer)) {
      forgetMentions(db, [layer]);
      const counting: { upTo: number; done?: Promise<void> } = { upTo: 0 };
      under.set(layer, counting);
      counting.done = count(db, layer, counting).finally(
        () => under.get(layer) === counting && under.delete(layer),
      );
    }
    await under.get(layer)!.done;
  }
}

export async function listMentions(
  db: Db,
  {
    layer,
    category,
    qualifier,
    query = "",
    offset,
    limit,
  }: SpanFilter & { query?: string; offset: number; limit: number },
): Promise<Page<Mention>> {
  await countMentions(db, layer);
  const column = qualifier ?? "total";
  const from = `FROM mentions WHERE layer = ? AND category = coalesce(?, category)
    AND ${column} > 0 AND instr(folded, ?)`;
  const values = [layer, category ?? null, mentionKey(query.trim())];
  const rows = sql<Omit<Mention, "counts"> & Mention["counts"]>(
    db,
    `SELECT mention, category, ${column} AS count, ${COUNTS.slice(1).join()} ${from}
     ORDER BY count DESC, folded, category LIMIT ? OFFSET ?`,
  ).all(values, limit, offset);
  return {
    total: sql<number>(db, `SELECT count(*) ${from}`).pluck().get(values)!,
    items: rows.map(({ mention, category: name, count: spans, ...counts }) => ({
      mention,
      category: name,
      count: spans,
      counts,
    })),
  };
}
