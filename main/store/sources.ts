import { hash } from "node:crypto";
import { fingerprint } from "../learning/fingerprints.ts";
import type { Note } from "../text/note.ts";
import type { Db } from "./connection.ts";
import { completeFacts, factsOf, type Facts } from "./facts.ts";
import {
  describeItem,
  getItem,
  growItem,
  hideItem,
  listItems,
  publishItem,
  type Item,
} from "./items.ts";
import { addAnnotations, removeAnnotations } from "./layers.ts";
import { forgetMentions } from "./mentions.ts";
import { packSpans, unpackSpans } from "../text/packed-spans.ts";
import type { Source } from "./records.ts";
import { sql } from "./statements.ts";

export interface NoteRow {
  name: string;
  text: string;
  meta: string | null;
  facts: Facts;
  identity: bigint;
  fingerprint: bigint;
  spans?: Uint8Array;
}

/** The hidden items that an import fills. */
export interface Batch {
  source: number;
  layer: number;
}

/** What the import under way says of notes that were there. It counts once that is published. */
const offers = new WeakMap<Db, { source: number; facts: Map<number, Facts> }>();

/** Hashes and packs a note. Jobs do this, so that the only writer stays free. */
export function noteRow({ id, text, meta, spans }: Note): NoteRow {
  return {
    name: id,
    text,
    meta: meta ? JSON.stringify(meta) : null,
    facts: factsOf(meta),
    identity: hash("sha256", `${id}\0${text}`, "buffer").readBigInt64LE(),
    fingerprint: BigInt.asIntN(64, fingerprint(text)),
    spans: spans && packSpans(spans),
  };
}

function union(blobs: Uint8Array[]): Uint8Array {
  const spans = blobs.flatMap(unpackSpans);
  return packSpans([...new Map(spans.map((span) => [JSON.stringify(span), span])).values()]);
}

/** The note among those shown, or those that this hidden source has brought. */
export function findNote(
  db: Db,
  source: number,
  { identity, name, text }: NoteRow,
): number | undefined {
  const query = `SELECT notes.id FROM notes CROSS JOIN items ON items.id = origin
    JOIN texts ON note = notes.id
    WHERE identity = ? AND (published OR origin = ?) AND texts.name = ? AND text = ?`;
  return sql<number>(db, query).pluck().get(identity, source, name, text);
}

/** Adds notes to a hidden source, and returns how many were new to the project. */
export function addNotes(db: Db, { source, layer }: Batch, rows: NoteRow[]): number {
  const insertNote = db.prepare(
    `INSERT INTO notes (origin, identity, fingerprint, patient, date)
     VALUES (?, ?, ?, @patient, @date)`,
  );
  const insertText = db.prepare("INSERT INTO texts VALUES (?, ?, ?, ?)");
  const join = db.prepare("INSERT OR IGNORE INTO source_notes VALUES (?, ?)");
  if (offers.get(db)?.source !== source) offers.set(db, { source, facts: new Map() });
  const offered = offers.get(db)!.facts;
  let added = 0;
  const insert = (row: NoteRow): number => {
    const inserted = insertNote.run(source, row.identity, row.fingerprint, row.facts);
    const note = Number(inserted.lastInsertRowid);
    insertText.run(note, row.name, row.meta, row.text);
    added++;
    return note;
  };
  db.transaction(() => {
    const blobs = new Map<number, Uint8Array>();
    let joined = 0;
    for (const row of rows) {
      const known = findNote(db, source, row);
      const note = known ?? insert(row);
      if (known && (row.facts.patient || row.facts.date)) offered.set(known, row.facts);
      const isFirst = join.run(source, note).changes > 0;
      if (isFirst) joined++;
      if (!row.spans) continue;
      // A note that is twice in one import keeps the spans of both copies.
      const earlier = isFirst
        ? undefined
        : (blobs.get(note) ?? removeAnnotations(db, layer, [note])[0]);
      blobs.set(note, earlier ? union([earlier, row.spans]) : row.spans);
    }
    const annotations = Array.from(blobs, ([note, spans]) => ({ note, spans }));
    addAnnotations(db, layer, annotations);
    growItem(db, source, joined);
  })();
  return added;
}

function layersOf(db: Db, source: number): Item<"layer">[] {
  return listItems(db, "layer").filter(({ details }) => details.source === source);
}

function sourceOf(db: Db, { id, name, created, size }: Item<"source">): Source {
  const layer = layersOf(db, id).find(({ details }) => details.kind === "gold")?.id;
  return { id, name, created, notes: size, layer };
}

export function listSources(db: Db): Source[] {
  return listItems(db, "source").map((item) => sourceOf(db, item));
}

/**
 * Shows an import, all at once. If the same was imported before, that source is returned instead,
 * and gets its gold layer back if that was deleted.
 */
export function publishSource(
  db: Db,
  batch: Batch,
  { name, digest, annotated }: { name: string; digest: string; annotated: boolean },
): Source {
  return db.transaction(() => {
    const source =
      listItems(db, "source").find(({ details }) => details.digest === digest) ??
      publishItem(db, "source", batch.source, name, { digest });
    const offered = offers.get(db);
    offers.delete(db);
    if (offered?.source === batch.source)
      for (const [note, facts] of offered.facts) completeFacts(db, note, facts);
    // A repeat shows nothing new, so nothing else would tell searches to look again.
    growItem(db, source.id, 0);
    if (annotated && sourceOf(db, source).layer === undefined) {
      publishItem(db, "layer", batch.layer, source.name, { kind: "gold", source: source.id });
    }
    return sourceOf(db, source);
  })();
}

function hasWorkOutside(db: Db, { id, details }: Item<"layer">, source: number): boolean {
  const outside = (table: string): string => `SELECT 1 FROM ${table} WHERE layer = @id
    AND note NOT IN (SELECT note FROM source_notes WHERE source = @source)`;
  const query = `${outside("annotations")} UNION ALL ${outside("drafts")}`;
  return details.kind !== "model" && sql(db, query).get({ id, source }) !== undefined;
}

/**
 * Hides a source, the notes that it alone has, and its layers unless people have used them on other
 * notes. Returns the items to sweep.
 */
export function hideSource(db: Db, id: number): number[] {
  getItem(db, "source", id);
  const { kept = [], gone = [] } = Object.groupBy(layersOf(db, id), (layer) =>
    hasWorkOutside(db, layer, id) ? "kept" : "gone",
  );
  const items = [...gone.map((layer) => layer.id), id];
  const handOver = db.prepare(`UPDATE notes SET origin = @heir
    WHERE origin = @id AND id IN (SELECT note FROM source_notes WHERE source = @heir)`);
  db.transaction(() => {
    for (const item of items) hideItem(db, item);
    for (const layer of kept) describeItem(db, layer.id, { ...layer.details, source: undefined });
    forgetMentions(db);
    for (const heir of listItems(db, "source")) handOver.run({ id, heir: heir.id });
  })();
  return items;
}
