import type { Maker } from "../scoring/evaluation.ts";
import type { Span } from "../text/note.ts";
import type { Db } from "./connection.ts";
import { addCounts, categoriesOf, growItem, listItems, tally, type Item } from "./items.ts";
import { addKinds, removeKinds } from "./kinds.ts";
import { unpackSpans } from "../text/packed-spans.ts";
import type { Layer } from "./records.ts";
import { atomically, sql } from "./statements.ts";

export interface Annotation {
  note: number;
  /** From `packSpans`. */
  spans: Uint8Array;
  /** The layer's model learned from this note. */
  trained?: boolean;
}

export function layerOf(db: Db, { id, name, created, size, details }: Item<"layer">): Layer {
  const { kind, annotator, source, model, device, sample } = details;
  const prefilledBy = details.prefilledBy && details.prefilledBy.name;
  const origin = { kind, annotator, source, model, device, sample, prefilledBy };
  return { id, name, created, notes: size, categories: categoriesOf(db, id), ...origin };
}

export function makerOf({ name, details: { hash, folds, int8 } }: Item<"layer">): Maker {
  return { name, hash, folds, int8 };
}

export function listLayers(db: Db): Layer[] {
  return listItems(db, "layer").map((item) => layerOf(db, item));
}

export function coveredBy(db: Db, layer: number): number[] {
  return sql<number>(db, "SELECT note FROM annotations WHERE layer = ? ORDER BY note")
    .pluck()
    .all(layer);
}

function doubtOf(spans: Span[]): number | null {
  const lowest = spans.reduce((least, { confidence = 2 }) => Math.min(least, confidence), 2);
  return lowest > 1 ? null : Math.round((1 - lowest) * 1e6);
}

/** Makes the layer cover notes that it did not cover before. */
export function addAnnotations(db: Db, layer: number, annotations: Annotation[]): void {
  const insert = sql(db, "INSERT INTO annotations VALUES (?, ?, ?, ?, ?, ?)");
  const counts = new Map<string, number>();
  atomically(db, () => {
    const unpacked = annotations.map(({ note, spans: packed, trained }) => {
      const spans = unpackSpans(packed);
      insert.run(layer, note, spans.length, trained ? 1 : 0, packed, doubtOf(spans));
      for (const { category } of spans) tally(counts, category);
      return { note, spans };
    });
    addKinds(db, layer, unpacked);
    addCounts(db, layer, counts);
    growItem(db, layer, annotations.length);
  });
}

/** Makes the layer no longer cover the notes, and returns the spans that it had there. */
export function removeAnnotations(db: Db, layer: number, notes: number[]): Uint8Array[] {
  const query = "DELETE FROM annotations WHERE layer = ? AND note = ? RETURNING spans";
  const remove = sql<Uint8Array>(db, query).pluck();
  return atomically(db, () => {
    const removed = notes.flatMap((note) => remove.all(layer, note));
    const counts = new Map<string, number>();
    for (const { category } of removed.flatMap(unpackSpans)) tally(counts, category, -1);
    removeKinds(db, layer, notes);
    addCounts(db, layer, counts);
    growItem(db, layer, -removed.length);
    return removed;
  });
}

/** Derives the kinds and doubts of a project that was stored without them. */
export function indexLayers(db: Db): void {
  for (const table of ["annotations", "drafts"]) {
    const next = db.prepare<
      [number],
      { row: number; layer: number; note: number; spans: Uint8Array }
    >(
      `SELECT rowid AS row, layer, note, spans FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1000`,
    );
    const setDoubt = db.prepare("UPDATE annotations SET doubt = ? WHERE rowid = ?");
    for (let rows = next.all(0); rows.length > 0; rows = next.all(rows.at(-1)!.row)) {
      const unpacked = rows.map((row) => ({ ...row, spans: unpackSpans(row.spans) }));
      for (const [layer, some] of Map.groupBy(unpacked, (row) => row.layer))
        addKinds(db, layer, some);
      if (table === "drafts") continue;
      for (const { row, spans } of unpacked) setDoubt.run(doubtOf(spans), row);
    }
  }
}
