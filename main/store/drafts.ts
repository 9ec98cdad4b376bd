import { isDeepStrictEqual } from "node:util";
import type { Span } from "../text/note.ts";
import { spanKey } from "../text/spans.ts";
import type { Db } from "./connection.ts";
import { getItem } from "./items.ts";
import { addKinds } from "./kinds.ts";
import { addAnnotations, removeAnnotations } from "./layers.ts";
import { adjustMentions } from "./mentions.ts";
import { coverOf } from "./notes.ts";
import { packSpans, unpackSpans } from "../text/packed-spans.ts";
import { sql } from "./statements.ts";
import type { Change, Draft, DraftSummary } from "./work-records.ts";

export const NO_CHANGE = { remove: [], add: [], reject: [], unreject: [] };

/** The notes that have a row of drafts. For a sample, that is all of its notes, as drawn. */
export function listDrafts(db: Db, layer: number): DraftSummary[] {
  const query = `SELECT note, EXISTS (SELECT 1 FROM annotations
    WHERE annotations.layer = drafts.layer AND annotations.note = drafts.note) AS done
    FROM drafts WHERE layer = ? ORDER BY rowid`;
  return sql<{ note: number; done: number }>(db, query)
    .all(getItem(db, "layer", layer).id)
    .map(({ note, done }) => ({ note, done: done === 1 }));
}

export function hasDraft(db: Db, layer: number, note: number): boolean {
  return (
    sql(db, "SELECT 1 FROM drafts WHERE layer = ? AND note = ?").get(layer, note) !== undefined
  );
}

/** Nothing, if the layer neither covers the note nor has a draft of it. */
export function readDraft(db: Db, layer: number, note: number): Draft | undefined {
  const query = "SELECT spans, rejected FROM drafts WHERE layer = ? AND note = ?";
  const row = sql<{ spans: Uint8Array; rejected: Uint8Array | null }>(db, query).get(layer, note);
  const cover = coverOf(db, layer, note);
  const packed = (cover ?? row)?.spans;
  const rejected = row?.rejected ? unpackSpans(row.rejected) : [];
  return packed && { note, spans: unpackSpans(packed), rejected, done: cover !== undefined };
}

export function blankDraft(note: number): Draft {
  return { note, spans: [], rejected: [], done: false };
}

/** The layer covers the note exactly while it is done. A sample keeps a row for each note. */
export function writeDraft(db: Db, layer: number, isSample: boolean, draft: Draft): void {
  const { note, spans, rejected, done } = draft;
  const packed = packSpans(spans);
  const trained = coverOf(db, layer, note)?.trained === 1;
  removeAnnotations(db, layer, [note]);
  if (done) addAnnotations(db, layer, [{ note, spans: packed, trained }]);
  else addKinds(db, layer, [draft]);
  if (isSample || rejected.length > 0 || (!done && spans.length > 0)) {
    const upsert = `INSERT INTO drafts VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET spans = excluded.spans, rejected = excluded.rejected`;
    sql(db, upsert).run(layer, note, packed, rejected.length > 0 ? packSpans(rejected) : null);
  } else sql(db, "DELETE FROM drafts WHERE layer = ? AND note = ?").run(layer, note);
}

/** An added span replaces one with its range and category. */
function changed(
  spans: Span[],
  remove: Span[],
  add: Span[],
): { now: Span[]; removed: Span[]; added: Span[] } {
  const starts = new Set([...remove, ...add].map(({ start }) => start));
  const keys = new Set([...remove, ...add].map(spanKey));
  const coming = new Map(add.map((span) => [spanKey(span), span]));
  const removed: Span[] = [];
  const kept = spans.filter((span) => {
    const key = starts.has(span.start) ? spanKey(span) : "";
    if (!keys.has(key)) return true;
    if (isDeepStrictEqual(span, coming.get(key))) return coming.delete(key);
    removed.push(span);
    return false;
  });
  const added = [...coming.values()];
  return { now: [...kept, ...added], removed, added };
}

/** Returns what really changed, if anything did. */
export function applyChange(db: Db, change: Change): Change | undefined {
  const { layer, note } = change;
  const before = readDraft(db, layer, note) ?? blankDraft(note);
  const spans = changed(before.spans, change.remove, change.add);
  const rejected = changed(before.rejected, change.unreject, change.reject);
  const done = change.done ?? before.done;
  const lists = {
    remove: spans.removed,
    add: spans.added,
    reject: rejected.added,
    unreject: rejected.removed,
  };
  if (done === before.done && Object.values(lists).every((list) => list.length === 0))
    return undefined;
  const isSample = getItem(db, "layer", layer).details.sample !== undefined;
  writeDraft(db, layer, isSample, { note, spans: spans.now, rejected: rejected.now, done });
  const real = { layer, note, ...lists, done: done === before.done ? undefined : done };
  adjustMentions(db, real);
  return real;
}

export function inverseOf({ layer, note, remove, add, reject, unreject, done }: Change): Change {
  const lists = { remove: add, add: remove, reject: unreject, unreject: reject };
  return { layer, note, ...lists, done: done === undefined ? undefined : !done };
}
