import { setImmediate } from "node:timers/promises";
import type { Db } from "./connection.ts";
import { hiddenItems, listItems } from "./items.ts";
import { removeAnnotations } from "./layers.ts";

const SLICE_MS = 20;

/** Deletes a few of a source's notes, and tells whether there were any. */
function deleteSomeNotes(db: Db, source: number): boolean {
  const members = db
    .prepare<object, number>(
      `DELETE FROM source_notes WHERE source = @source AND note IN (
         SELECT note FROM source_notes WHERE source = @source LIMIT 100) RETURNING note`,
    )
    .pluck()
    .all({ source });
  const deleteNote = db.prepare("DELETE FROM notes WHERE id = ? AND origin = ?");
  const deleteText = db.prepare("DELETE FROM texts WHERE note = ?");
  const deleted = members.filter((note) => deleteNote.run(note, source).changes > 0);
  const deleteDrafts = db.prepare("DELETE FROM drafts WHERE note = ?");
  for (const note of deleted)
    for (const statement of [deleteText, deleteDrafts]) statement.run(note);
  for (const layer of listItems(db, "layer")) removeAnnotations(db, layer.id, deleted);
  return members.length > 0;
}

const DELETE_SOME = [
  `DELETE FROM annotations WHERE rowid IN (
     SELECT rowid FROM annotations WHERE layer = @item LIMIT 200)`,
  "DELETE FROM drafts WHERE rowid IN (SELECT rowid FROM drafts WHERE layer = @item LIMIT 200)",
  `DELETE FROM terms WHERE list = @item AND folded IN (
     SELECT folded FROM terms WHERE list = @item LIMIT 1000)`,
  "DELETE FROM chunks WHERE rowid IN (SELECT rowid FROM chunks WHERE item = @item LIMIT 1)",
  "DELETE FROM category_counts WHERE item = @item",
  "DELETE FROM items WHERE id = @item",
];

function deleteSome(db: Db, item: number): boolean {
  if (deleteSomeNotes(db, item)) return true;
  return DELETE_SOME.some((sql) => db.prepare(sql).run({ item }).changes > 0);
}

/**
 * Deletes those of the items that are hidden, in short transactions that let other calls in
 * between. What is left when the project closes is still hidden, and goes on the next opening.
 */
export async function sweep(db: Db, items: number[]): Promise<void> {
  if (!db.open) return;
  const slice = db.transaction((item: number): boolean => {
    const deadline = performance.now() + SLICE_MS;
    while (deleteSome(db, item)) if (performance.now() > deadline) return true;
    return false;
  });
  for (const item of hiddenItems(db).filter((hidden) => items.includes(hidden))) {
    while (db.open && slice(item)) await setImmediate();
  }
}
