import { UserError } from "../text/user-error.ts";
import type { Db } from "./connection.ts";
import { getItem } from "./items.ts";
import { unpackSpans } from "./packed-spans.ts";
import type { NoteDetail, NoteSummary, Page, Selection } from "./records.ts";

const EXCERPT_CHARACTERS = 200;
const PAGE_NOTES = 1000;
const PAGE_SIZE = 500_000;

const IN_PUBLISHED_LAYERS = "layer IN (SELECT id FROM items WHERE published AND kind = 'layer')";
const IS_PUBLISHED = "origin IN (SELECT id FROM items WHERE published)";

interface TextRow {
  name: string;
  meta: string | null;
  text: string;
}

function metaOf({ meta }: TextRow): Record<string, string> | undefined {
  return meta === null ? undefined : (JSON.parse(meta) as Record<string, string>);
}

/** A query for the selected notes' ids, in order. Checks that what it names exists. */
function selectIds(db: Db, { source, layer }: Selection): string {
  const inSource = source && `source_notes WHERE source = ${getItem(db, "source", source).id}`;
  const inLayer = layer && `annotations WHERE layer = ${getItem(db, "layer", layer).id}`;
  const from = inSource || inLayer;
  if (!from) return `SELECT id FROM notes WHERE ${IS_PUBLISHED} ORDER BY id`;
  const both =
    inSource && inLayer ? `AND EXISTS (SELECT 1 FROM ${inLayer} AND note = source_notes.note)` : "";
  return `SELECT note FROM ${from} ${both} ORDER BY note`;
}

function countNotes(db: Db, selection: Selection): number {
  const query = `SELECT count(*) FROM (${selectIds(db, selection)})`;
  return db.prepare<[], number>(query).pluck().get()!;
}

export function listNotes(
  db: Db,
  { offset, limit, ...selection }: Selection & { offset: number; limit: number },
): Page<NoteSummary> {
  const ids = db
    .prepare<object, number>(`${selectIds(db, selection)} LIMIT @limit OFFSET @offset`)
    .pluck()
    .all({ limit, offset });
  const text = db.prepare<[number], TextRow>(
    `SELECT name, meta, substr(text, 1, ${EXCERPT_CHARACTERS}) AS text FROM texts WHERE note = ?`,
  );
  const layers = db.prepare<[number], NoteSummary["layers"][0]>(
    `SELECT layer, count AS spans FROM annotations WHERE ${IN_PUBLISHED_LAYERS} AND note = ?`,
  );
  const items = ids.map((id) => {
    const row = text.get(id)!;
    return { id, name: row.name, excerpt: row.text, meta: metaOf(row), layers: layers.all(id) };
  });
  return { total: countNotes(db, selection), items };
}

export function readNote(db: Db, id: number): NoteDetail {
  const row = db
    .prepare<[number], TextRow>(
      `SELECT name, meta, text FROM notes JOIN texts ON note = id WHERE id = ? AND ${IS_PUBLISHED}`,
    )
    .get(id);
  if (!row) throw new UserError("not-found", "The note is not in the project.");
  const layers = db
    .prepare<[number], { layer: number; spans: Uint8Array }>(
      `SELECT layer, spans FROM annotations WHERE ${IN_PUBLISHED_LAYERS} AND note = ?`,
    )
    .all(id)
    .map(({ layer, spans }) => ({ layer, spans: unpackSpans(spans) }));
  return { id, name: row.name, text: row.text, meta: metaOf(row), layers };
}

/** A note on its way to a job. */
export interface StoredNote {
  id: number;
  name: string;
  text: string;
  meta?: Record<string, string>;
  /** For each layer asked for: its packed spans, if it covers the note. */
  layers: ({ spans: Uint8Array; trained: number } | undefined)[];
}

export interface Wanted {
  layers?: number[];
}

/** Reads the first of the notes: as many as take a few milliseconds, and at least one. */
export function readNotes(db: Db, ids: number[], { layers = [] }: Wanted): StoredNote[] {
  for (const layer of layers) getItem(db, "layer", layer);
  const text = db.prepare<[number], TextRow>("SELECT name, meta, text FROM texts WHERE note = ?");
  const spans = db.prepare<[number, number], NonNullable<StoredNote["layers"][0]>>(
    "SELECT spans, trained FROM annotations WHERE layer = ? AND note = ?",
  );
  const notes: StoredNote[] = [];
  let size = 0;
  for (const id of ids) {
    const row = text.get(id)!;
    const found = layers.map((layer) => spans.get(layer, id));
    notes.push({ id, name: row.name, text: row.text, meta: metaOf(row), layers: found });
    if ((size += row.text.length) >= PAGE_SIZE || notes.length >= PAGE_NOTES) break;
  }
  return notes;
}

export function noteIds(db: Db, selection: Selection): number[] {
  return db.prepare<[], number>(selectIds(db, selection)).pluck().all();
}

/** The notes that no gold layer covers or has drawn to annotate, except copies of such notes. */
export function unlabelledIds(db: Db): number[] {
  const inGold = (table: string): string =>
    `SELECT fingerprint FROM ${table} JOIN notes ON id = note WHERE layer IN (
      SELECT id FROM items WHERE published AND kind = 'layer' AND details ->> 'kind' = 'gold')`;
  const query = `SELECT id FROM notes WHERE ${IS_PUBLISHED}
    AND fingerprint NOT IN (${inGold("annotations")} UNION ${inGold("drafts")}) ORDER BY id`;
  return db.prepare<[], number>(query).pluck().all();
}
