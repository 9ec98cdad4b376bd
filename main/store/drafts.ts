import type { Span } from "../text/note.ts";
import { tidySpans } from "../text/spans.ts";
import { UserError } from "../text/user-error.ts";
import type { Db } from "./connection.ts";
import { describeItem, getItem } from "./items.ts";
import { addAnnotations, removeAnnotations } from "./layers.ts";
import { readNote } from "./notes.ts";
import { packSpans, unpackSpans } from "./packed-spans.ts";
import type { Draft, DraftEdit, DraftSummary } from "./records.ts";

const IS_DONE = `EXISTS (SELECT 1 FROM annotations
  WHERE annotations.layer = drafts.layer AND annotations.note = drafts.note)`;

/** Gives a layer notes to annotate, in this order: blank, or with another layer's spans. */
export function addDrafts(db: Db, layer: number, notes: number[], prefill?: number): void {
  const insert = db.prepare(`INSERT INTO drafts VALUES (@layer, @note, coalesce(
    (SELECT spans FROM annotations WHERE layer = @prefill AND note = @note), @blank))`);
  const blank = packSpans([]);
  for (const note of notes) insert.run({ layer, note, prefill: prefill ?? null, blank });
}

export function listDrafts(db: Db, layer: number): DraftSummary[] {
  const query = `SELECT note, ${IS_DONE} AS done FROM drafts WHERE layer = ? ORDER BY rowid`;
  return db
    .prepare<[number], { note: number; done: number }>(query)
    .all(getItem(db, "layer", layer).id)
    .map(({ note, done }) => ({ note, done: done === 1 }));
}

export function readDraft(db: Db, layer: number, note: number): Draft {
  const query = `SELECT spans, ${IS_DONE} AS done FROM drafts WHERE layer = ? AND note = ?`;
  const row = db
    .prepare<[number, number], { spans: Uint8Array; done: number }>(query)
    .get(getItem(db, "layer", layer).id, note);
  if (!row) throw new UserError("not-found", "The note is not among those to annotate.");
  const { name, text } = readNote(db, note);
  return { note, name, text, spans: unpackSpans(row.spans), done: row.done === 1 };
}

function addCategories(db: Db, layer: number, spans: Span[]): void {
  const { details } = getItem(db, "layer", layer);
  const known = [...details.sample!.categories, ...spans.map(({ category }) => category)];
  const sample = { ...details.sample!, categories: [...new Set(known)] };
  describeItem(db, layer, { ...details, sample });
}

/** Removes and then adds, as one change. The layer covers the note exactly while it is done. */
export function editDraft(db: Db, { layer, note, add, remove, ...edit }: DraftEdit): Draft {
  return db.transaction(() => {
    const draft = readDraft(db, layer, note);
    if (add.some(({ start, end }) => start >= end || end > draft.text.length)) {
      throw new UserError("bad-span", "A span must lie within its note.");
    }
    const kept = draft.spans.filter(({ start, end, category }) =>
      remove.every((it) => it.start !== start || it.end !== end || it.category !== category),
    );
    const spans = tidySpans(draft.text, [...kept, ...add]);
    const packed = packSpans(spans);
    const done = edit.done ?? draft.done;
    db.prepare("UPDATE drafts SET spans = ? WHERE layer = ? AND note = ?").run(packed, layer, note);
    removeAnnotations(db, layer, [note]);
    if (done) addAnnotations(db, layer, [{ note, spans: packed }]);
    addCategories(db, layer, add);
    return { ...draft, spans, done };
  })();
}
