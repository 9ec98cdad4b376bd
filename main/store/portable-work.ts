import type { Note } from "../text/note.ts";
import type { Db } from "./connection.ts";
import { listDrafts, readDraft, writeDraft } from "./drafts.ts";
import type { Details } from "./items.ts";
import { coveredBy } from "./layers.ts";
import { readText } from "./notes.ts";
import { addNotes, findNote, noteRow, type Batch } from "./sources.ts";
import { atomically } from "./statements.ts";
import type { Draft } from "./work-records.ts";

/** What another project needs to know of a layer. */
export interface Label {
  name: string;
  details: Pick<Details["layer"], "kind" | "annotator" | "sample" | "prefilledBy" | "prefills">;
}

/** A person's work on a note, with the note in place of this project's id for it. */
export type Work = Omit<Draft, "note"> & { note: Note };

export function workedNotes(db: Db, layer: number): number[] {
  return [...new Set([...listDrafts(db, layer).map(({ note }) => note), ...coveredBy(db, layer)])];
}

export function readWork(db: Db, layer: number, notes: number[]): Work[] {
  return notes.flatMap((id) => {
    const draft = readDraft(db, layer, id);
    const { name, text, meta } = readText(db, id)!;
    return draft ? [{ ...draft, note: { id: name, text, meta } }] : [];
  });
}

/** Fills a hidden layer and source, and returns how many of the notes were new to the project. */
export function addWork(db: Db, batch: Batch, label: Label, work: Work[]): number {
  const rows = work.map(({ note }) => noteRow(note));
  return atomically(db, () => {
    const added = addNotes(db, batch, rows);
    work.forEach((each, i) => {
      const note = findNote(db, batch.source, rows[i])!;
      writeDraft(db, batch.layer, label.details.sample !== undefined, { ...each, note });
    });
    return added;
  });
}
