import type { Db } from "./connection.ts";
import { removeNotes } from "./erase.ts";
import { SEGMENT_NOTES } from "./grams.ts";
import { hiddenItems } from "./items.ts";
import { inSlices, sql } from "./statements.ts";

/** Deletes a few of a source's notes, and tells whether there were any. */
function deleteSomeNotes(db: Db, source: number): boolean {
  const members = sql<number>(
    db,
    `DELETE FROM source_notes WHERE source = @source AND note IN (
       SELECT note FROM source_notes WHERE source = @source LIMIT ${SEGMENT_NOTES}) RETURNING note`,
  )
    .pluck()
    .all({ source });
  const isOwn = sql(db, "SELECT 1 FROM notes WHERE id = ? AND origin = ?");
  const own = members.filter((note) => isOwn.get(note, source));
  if (own.length > 0) removeNotes(db, own);
  return members.length > 0;
}

const DELETE_SOME = [
  `DELETE FROM annotations WHERE rowid IN (
     SELECT rowid FROM annotations WHERE layer = @item LIMIT 200)`,
  "DELETE FROM drafts WHERE rowid IN (SELECT rowid FROM drafts WHERE layer = @item LIMIT 200)",
  `DELETE FROM kinds WHERE layer = @item AND block IN (
     SELECT block FROM kinds WHERE layer = @item LIMIT 500)`,
  `DELETE FROM mentions WHERE layer = @item AND folded IN (
     SELECT folded FROM mentions WHERE layer = @item LIMIT 1000)`,
  `DELETE FROM terms WHERE list = @item AND folded IN (
     SELECT folded FROM terms WHERE list = @item LIMIT 1000)`,
  "DELETE FROM chunks WHERE rowid IN (SELECT rowid FROM chunks WHERE item = @item LIMIT 1)",
  "DELETE FROM category_counts WHERE item = @item",
  "DELETE FROM items WHERE id = @item",
];

function deleteSome(db: Db, item: number): boolean {
  if (deleteSomeNotes(db, item)) return true;
  return DELETE_SOME.some((query) => sql(db, query).run({ item }).changes > 0);
}

/**
 * Deletes those of the items that are hidden. What is left when the project closes is still hidden,
 * and goes on the next opening.
 */
export async function sweep(db: Db, items: number[]): Promise<void> {
  for (const item of hiddenItems(db).filter((hidden) => items.includes(hidden))) {
    await inSlices(db, () => deleteSome(db, item));
  }
}
