import type { Maker } from "../scoring/evaluation.ts";
import type { Db } from "./connection.ts";
import { addCounts, categoriesOf, growItem, listItems, tally, type Item } from "./items.ts";
import { unpackSpans } from "./packed-spans.ts";
import type { Layer } from "./records.ts";

export interface Annotation {
  note: number;
  /** From `packSpans`. */
  spans: Uint8Array;
  /** The layer's model learned from this note. */
  trained?: boolean;
}

export function layerOf(db: Db, { id, name, created, size, details }: Item<"layer">): Layer {
  const { kind, source, model, device, sample } = details;
  const categories = categoriesOf(db, id);
  return { id, name, created, kind, notes: size, categories, source, model, device, sample };
}

export function makerOf({ name, details: { hash, folds } }: Item<"layer">): Maker {
  return { name, hash, folds };
}

export function listLayers(db: Db): Layer[] {
  return listItems(db, "layer").map((item) => layerOf(db, item));
}

/** Makes the layer cover notes that it did not cover before. */
export function addAnnotations(db: Db, layer: number, annotations: Annotation[]): void {
  const insert = db.prepare("INSERT INTO annotations VALUES (?, ?, ?, ?, ?)");
  const counts = new Map<string, number>();
  db.transaction(() => {
    for (const { note, spans, trained } of annotations) {
      const unpacked = unpackSpans(spans);
      insert.run(layer, note, unpacked.length, trained ? 1 : 0, spans);
      for (const { category } of unpacked) tally(counts, category);
    }
    addCounts(db, layer, counts);
    growItem(db, layer, annotations.length);
  })();
}

/** Makes the layer no longer cover the notes, and returns the spans that it had there. */
export function removeAnnotations(db: Db, layer: number, notes: number[]): Uint8Array[] {
  const remove = db
    .prepare<[number, number], Uint8Array>(
      "DELETE FROM annotations WHERE layer = ? AND note = ? RETURNING spans",
    )
    .pluck();
  return db.transaction(() => {
    const removed = notes.flatMap((note) => remove.all(layer, note));
    const counts = new Map<string, number>();
    for (const { category } of removed.flatMap(unpackSpans)) tally(counts, category, -1);
    addCounts(db, layer, counts);
    growItem(db, layer, -removed.length);
    return removed;
  })();
}
