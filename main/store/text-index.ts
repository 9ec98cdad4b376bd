import type { Db } from "./connection.ts";
import { BITMAP_BYTES, notesIn, SEGMENT_NOTES, SHARDS, shardsOf, type Indexed } from "./grams.ts";
import { inSlices, sql } from "./statements.ts";

/** About 10 ms of work. */
const SEGMENT_CHARACTERS = 400_000;

interface Segment {
  first: number;
  last: number;
}

/** The notes from `first` on that make one segment, and no further than `last`. */
function notesFrom(db: Db, { first, last }: Segment): { notes: Indexed[]; isFull: boolean } {
  const query = "SELECT note, meta, text FROM texts WHERE note BETWEEN ? AND ? ORDER BY note";
  const rows = sql<{ note: number; meta: string | null; text: string }>(db, query);
  const notes: Indexed[] = [];
  let size = 0;
  for (const { note, meta, text } of rows.iterate(first, last)) {
    notes.push({ place: note - first, text, meta: JSON.parse(meta ?? "{}") as Indexed["meta"] });
    if ((size += text.length) >= SEGMENT_CHARACTERS) return { notes, isFull: true };
  }
  return { notes, isFull: false };
}

function write(db: Db, first: number, notes: Indexed[]): void {
  sql(db, "INSERT INTO segments VALUES (?, ?)").run(first, first + notes.at(-1)!.place);
  const insert = sql(db, "INSERT INTO shards VALUES (?, ?)");
  shardsOf(notes).forEach((postings, shard) => {
    if (postings.length > 0) insert.run(first * SHARDS + shard, postings);
  });
}

/**
 * Indexes the notes that have come since the last time. Until `all` is asked for, those that do
 * not fill a segment are left for more to join them. A search reads what is not yet indexed.
 */
export function indexNotes(db: Db, { all }: { all: boolean }): Promise<void> {
  const waiting = sql<{ first: number | null; newest: number }>(
    db,
    `SELECT (SELECT max(note) FROM texts) AS newest, (SELECT min(note) FROM texts WHERE note >
       coalesce((SELECT last FROM segments ORDER BY first DESC LIMIT 1), 0)) AS first`,
  );
  return inSlices(db, () => {
    const { first, newest } = waiting.get()!;
    if (first === null) return false;
    const last = first + SEGMENT_NOTES - 1;
    const { notes, isFull } = notesFrom(db, { first, last });
    if (!all && !isFull && newest < last) return false;
    write(db, first, notes);
    return true;
  });
}

/** Makes the segments of deleted notes again without them. */
export function unindexNotes(db: Db, deleted: number[]): void {
  const query = "SELECT first, last FROM segments WHERE first <= ? ORDER BY first DESC LIMIT 1";
  const segments = new Map<number, Segment>();
  for (const note of deleted) {
    const segment = sql<Segment>(db, query).get(note);
    if (segment && note <= segment.last) segments.set(segment.first, segment);
  }
  for (const [first, segment] of segments) {
    sql(db, "DELETE FROM segments WHERE first = ?").run(first);
    sql(db, "DELETE FROM shards WHERE id >= ? AND id < ?").run(
      first * SHARDS,
      (first + 1) * SHARDS,
    );
    const { notes } = notesFrom(db, segment);
    if (notes.length > 0) write(db, first, notes);
  }
}

/** Tells the notes that may be in all of the buckets. A segment is read when first asked about. */
export function mayHold(db: Db, probes: number[]): (note: number) => boolean {
  const segments = sql<Segment>(db, "SELECT first, last FROM segments ORDER BY first").all();
  const shard = sql<Uint8Array>(db, "SELECT postings FROM shards WHERE id = ?").pluck();
  const bitmaps = new Map<Segment, Uint8Array>();

  function bitmapOf(segment: Segment): Uint8Array {
    const bitmap = new Uint8Array(BITMAP_BYTES).fill(0xff);
    for (const bucket of probes) {
      const postings = shard.get(segment.first * SHARDS + (bucket >> 8)) ?? new Uint8Array();
      notesIn(postings, bucket).forEach((bits, i) => (bitmap[i] &= bits));
      if (!bitmap.some(Boolean)) break;
    }
    bitmaps.set(segment, bitmap);
    return bitmap;
  }

  return (note) => {
    let [low, high] = [0, segments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (segments[middle].last < note) low = middle + 1;
      else high = middle;
    }
    if (low === segments.length) return true;
    const place = note - segments[low].first;
    const bitmap = bitmaps.get(segments[low]) ?? bitmapOf(segments[low]);
    return (bitmap[place >> 3] & (1 << (place & 7))) !== 0;
  };
}
