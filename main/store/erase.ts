import type { Db } from "./connection.ts";
import { describeItem, growItem, listItems } from "./items.ts";
import { removeAnnotations } from "./layers.ts";
import { dropMentions } from "./mentions.ts";
import { forgetText } from "./notes.ts";
import { sql } from "./statements.ts";
import { unindexNotes } from "./text-index.ts";

/** Removes notes with their spans and their part of the search index. */
export function removeNotes(db: Db, notes: number[]): void {
  for (const note of notes) {
    sql(db, "DELETE FROM notes WHERE id = ?").run(note);
    sql(db, "DELETE FROM texts WHERE note = ?").run(note);
    sql(db, "DELETE FROM drafts WHERE note = ?").run(note);
  }
  for (const { id } of [...listItems(db, "layer"), ...listItems(db, "tagging")])
    removeAnnotations(db, id, notes);
  unindexNotes(db, notes);
  forgetText(db);
}

/** Removes notes from every table and index, and from each source that has them. */
export function eraseNotes(db: Db, notes: number[]): void {
  const leave = sql(db, "DELETE FROM source_notes WHERE source = ? AND note = ?");
  for (const { id } of listItems(db, "layer")) dropMentions(db, id, notes);
  for (const { id } of listItems(db, "source")) {
    const left = notes.reduce((sum, note) => sum + leave.run(id, note).changes, 0);
    if (left === 0) continue;
    growItem(db, id, -left);
    // It is no longer what its file holds, so that file is not a repeat.
    describeItem(db, id, { digest: "" });
  }
  removeNotes(db, notes);
}

/** When the first of the notes came into the project. */
export function firstImported(db: Db, notes: number[]): string {
  const query = `SELECT min(created) FROM notes JOIN items ON items.id = origin
    WHERE notes.id IN (SELECT value FROM json_each(?))`;
  return sql<string>(db, query).pluck().get(JSON.stringify(notes))!;
}
