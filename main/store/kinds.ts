import type { Span } from "../text/note.ts";
import { qualifierBits } from "../text/qualifier-names.ts";
import { hasQualifier } from "../text/span-filter.ts";
import type { Db } from "./connection.ts";
import type { SpanFilter } from "./records.ts";
import { sql } from "./statements.ts";

const BLOCK_NOTES = 1024;

interface Kind {
  block: number;
  category: string;
  qualifiers: number;
  notes: Uint8Array;
}

const COLUMNS = "block, category, qualifiers, notes";
const blockOf = (note: number): number => Math.floor(note / BLOCK_NOTES);
const byteOf = (note: number): number => (note % BLOCK_NOTES) >> 3;

function kindsIn(db: Db, layer: number, block: number): Kind[] {
  return sql<Kind>(db, `SELECT ${COLUMNS} FROM kinds WHERE layer = ? AND block = ?`).all(
    layer,
    block,
  );
}

function save(db: Db, layer: number, { block, category, qualifiers, notes }: Kind): void {
  const key = [layer, block, category, qualifiers];
  if (notes.some(Boolean)) sql(db, "REPLACE INTO kinds VALUES (?, ?, ?, ?, ?)").run(key, notes);
  else
    sql(db, "DELETE FROM kinds WHERE (layer, block, category, qualifiers) = (?, ?, ?, ?)").run(key);
}

/** Records which categories and qualifiers the notes' spans have. */
export function addKinds(db: Db, layer: number, notes: { note: number; spans: Span[] }[]): void {
  for (const [block, some] of Map.groupBy(notes, ({ note }) => blockOf(note))) {
    const known = Map.groupBy(kindsIn(db, layer, block), (kind) => kind.category);
    const changed = new Set<Kind>();
    for (const { note, spans } of some) {
      for (const span of spans) {
        const { category } = span;
        const qualifiers = qualifierBits(span);
        let kind = known.get(category)?.find((each) => each.qualifiers === qualifiers);
        if (!kind) {
          kind = { block, category, qualifiers, notes: new Uint8Array(BLOCK_NOTES / 8) };
          known.set(category, [...(known.get(category) ?? []), kind]);
        }
        kind.notes[byteOf(note)] |= 1 << (note % 8);
        changed.add(kind);
      }
    }
    for (const kind of changed) save(db, layer, kind);
  }
}

export function removeKinds(db: Db, layer: number, notes: number[]): void {
  for (const [block, some] of Map.groupBy(notes, blockOf)) {
    for (const kind of kindsIn(db, layer, block)) {
      const held = some.filter((note) => kind.notes[byteOf(note)] & (1 << (note % 8)));
      for (const note of held) kind.notes[byteOf(note)] &= ~(1 << (note % 8));
      if (held.length > 0) save(db, layer, kind);
    }
  }
}

/** Tells the notes that have a span of the category with the qualifier. */
export function hasKind(
  db: Db,
  { layer, category, qualifier }: SpanFilter,
): (note: number) => boolean {
  const blocks = new Map<number, Uint8Array>();
  const query = `SELECT ${COLUMNS} FROM kinds WHERE layer = ? AND category = coalesce(?, category)`;
  for (const { block, qualifiers, notes } of sql<Kind>(db, query).all(layer, category ?? null)) {
    if (!hasQualifier(qualifiers, qualifier)) continue;
    const union = blocks.get(block);
    if (!union) blocks.set(block, notes);
    else for (let i = 0; i < notes.length; i++) union[i] |= notes[i];
  }
  return (note) => ((blocks.get(blockOf(note))?.[byteOf(note)] ?? 0) & (1 << (note % 8))) !== 0;
}

/** The categories that a layer's spans have, in unfinished work too. */
export function categoriesIn(db: Db, layer: number): string[] {
  const query = "SELECT DISTINCT category FROM kinds WHERE layer = ? ORDER BY category";
  return sql<string>(db, query).pluck().all(layer);
}
