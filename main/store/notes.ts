import type { Span } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import { IS_PUBLISHED } from "./candidates.ts";
import type { Db } from "./connection.ts";
import { getItem, listItems } from "./items.ts";
import { unpackSpans } from "../text/packed-spans.ts";
import type { NoteDetail } from "./records.ts";
import { sql } from "./statements.ts";

const PAGE_NOTES = 1000;
const PAGE_SIZE = 500_000;
const LONG_TEXT = 100_000;
const FIELD_SAMPLE = 300;
const FIELD_VALUES = 50;

export const IN_PUBLISHED_LAYERS =
  "layer IN (SELECT id FROM items WHERE published AND kind = 'layer')";

type Meta = Record<string, string>;
type NoteText = Pick<NoteDetail, "name" | "text" | "meta">;

/** The last long text that was read. Listing, opening and each edit would all decode it again. */
const lastLong = new WeakMap<Db, { id: number; text: string }>();

export function readText(db: Db, id: number): NoteText | undefined {
  const known = lastLong.get(db);
  const query = `SELECT name, meta${known?.id === id ? "" : ", text"} FROM texts WHERE note = ?`;
  const row = sql<{ name: string; meta: string | null; text?: string }>(db, query).get(id);
  if (!row) return undefined;
  const { name, meta, text = known!.text } = row;
  // A note's text never changes, but a transaction that fails gives its ids out again.
  if (text.length >= LONG_TEXT && !db.inTransaction) lastLong.set(db, { id, text });
  return { name, text, meta: meta === null ? undefined : (JSON.parse(meta) as Meta) };
}

export function forgetText(db: Db): void {
  lastLong.delete(db);
}

export function hasNote(db: Db, id: number): boolean {
  return sql(db, `SELECT 1 FROM notes WHERE id = ? AND ${IS_PUBLISHED}`).get(id) !== undefined;
}

export function checkNote(db: Db, id: number): void {
  if (!hasNote(db, id)) throw new UserError("not-found", "The note is not in the project.");
}

export function coverOf(db: Db, layer: number, note: number): StoredNote["layers"][0] {
  const query = "SELECT spans, trained FROM annotations WHERE layer = ? AND note = ?";
  return sql<StoredNote["layers"][0]>(db, query).get(layer, note);
}

/** What a layer has in a note, whether or not a person is done with it. */
export function spansOf(db: Db, layer: number, note: number): Span[] | undefined {
  const draft = sql<Uint8Array>(
    db,
    "SELECT spans FROM drafts WHERE layer = ? AND note = ?",
  ).pluck();
  const packed = coverOf(db, layer, note)?.spans ?? draft.get(layer, note);
  return packed && unpackSpans(packed);
}

export function readPacked(db: Db, id: number, wanted?: number[]): NoteDetail<Uint8Array> {
  checkNote(db, id);
  const layers = listItems(db, "layer").flatMap(({ id: layer }) => {
    const cover = !wanted || wanted.includes(layer) ? coverOf(db, layer, id) : undefined;
    return cover ? [{ layer, spans: cover.spans }] : [];
  });
  return { id, ...readText(db, id)!, layers };
}

export function readNote(db: Db, id: number, wanted?: number[]): NoteDetail {
  const note = readPacked(db, id, wanted);
  return { ...note, layers: note.layers.map((it) => ({ ...it, spans: unpackSpans(it.spans) })) };
}

/** A note on its way to a job. */
export interface StoredNote extends NoteText {
  id: number;
  /** For each layer asked for: its packed spans, if it covers the note. */
  layers: ({ spans: Uint8Array; trained: number } | undefined)[];
}

export interface Wanted {
  layers?: number[];
}

/** Reads the first of the notes: as many as take a few milliseconds, and at least one. */
export function readNotes(db: Db, ids: number[], { layers = [] }: Wanted): StoredNote[] {
  for (const layer of layers) getItem(db, "layer", layer);
  const notes: StoredNote[] = [];
  let size = 0;
  for (const id of ids) {
    const note = readText(db, id)!;
    notes.push({ id, ...note, layers: layers.map((layer) => coverOf(db, layer, id)) });
    if ((size += note.text.length) >= PAGE_SIZE || notes.length >= PAGE_NOTES) break;
  }
  return notes;
}

/** The notes that no person's layer covers and no sample has drawn, except copies of such notes. */
export function unlabelledIds(db: Db): number[] {
  const inLayers = (table: string, condition: string): string =>
    `SELECT fingerprint FROM ${table} JOIN notes ON id = note WHERE layer IN (
      SELECT id FROM items WHERE published AND kind = 'layer' AND details ->> ${condition})`;
  const query = `SELECT id FROM notes WHERE ${IS_PUBLISHED} AND fingerprint NOT IN (
    ${inLayers("annotations", "'kind' != 'model'")} UNION ${inLayers("drafts", "'sample' NOT NULL")}
  ) ORDER BY id`;
  return db.prepare<[], number>(query).pluck().all();
}

/** The metadata of each source's first notes, apart from patient and date. */
export function listFields(db: Db): { key: string; values: string[] }[] {
  const query = `SELECT meta FROM source_notes JOIN texts USING (note)
    WHERE source = ? ORDER BY note LIMIT ${FIELD_SAMPLE}`;
  const metas = listItems(db, "source").flatMap(({ id }) =>
    sql<string | null>(db, query).pluck().all(id),
  );
  const entries = metas.flatMap((meta) => Object.entries(JSON.parse(meta ?? "{}") as Meta));
  return Array.from(
    Map.groupBy(entries, ([key]) => key),
    ([key, pairs]) => ({
      key,
      values: [...new Set(pairs.map(([, value]) => value))].slice(0, FIELD_VALUES).sort(),
    }),
  ).filter(({ key }) => key !== "patient" && key !== "date");
}
