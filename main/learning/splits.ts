import { patientOf } from "../scoring/units.ts";
import type { Note } from "../text/note.ts";
import { fingerprint } from "./fingerprints.ts";
import { Random } from "./random.ts";

export interface Split<T> {
  training: T[];
  /** Empty when nothing can be spared, as with one note or one patient. */
  heldOut: T[];
}

/** So many notes may be overlapping windows of one text, so neighbours stay together. */
const BLOCKS_FROM = 2000;
const BLOCK_COUNT = 100;

/** The indices of notes, grouped so that no patient or text is in two groups. */
export function relatedNotes(notes: Note[]): number[][] {
  const parents = notes.map((_, i) => i);
  const rootOf = (i: number): number => {
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  };
  const firstWith = new Map<string | bigint, number>();
  notes.forEach(({ text, meta }, i) => {
    for (const key of [text.trim() && fingerprint(text), patientOf(meta)]) {
      if (!key) continue;
      const first = firstWith.get(key);
      if (first === undefined) firstWith.set(key, i);
      else parents[rootOf(i)] = rootOf(first);
    }
  });
  return [...Map.groupBy(notes.keys(), rootOf).values()];
}

function blocksOf(groups: number[][]): number[][] {
  const blockOf = (_: unknown, i: number): number => Math.floor((i * BLOCK_COUNT) / groups.length);
  return [...Map.groupBy(groups, blockOf).values()].map((block) => block.flat());
}

function unitsOf(notes: Note[]): number[][] {
  const groups = relatedNotes(notes);
  return notes.length >= BLOCKS_FROM ? blocksOf(groups) : groups;
}

/** The indices of the notes, dealt into folds of even size. No patient or text is in two. */
export function foldsOf(notes: Note[], count: number, seed: number): number[][] {
  const folds = Array.from({ length: count }, (): number[] => []);
  for (const unit of new Random(seed).shuffle(unitsOf(notes))) {
    const smallest = folds.reduce((a, b) => (b.length < a.length ? b : a));
    for (const i of unit) smallest.push(i);
  }
  return folds.map((fold) => fold.sort((a, b) => a - b));
}

/**
 * Holds out about `share` of the notes, in their order. A patient's notes, and copies of a text,
 * stay on one side. Training keeps at least half of the notes, and an example of every category.
 */
export function holdOut<T extends Note>(notes: T[], share: number, seed: number): Split<T> {
  const units = unitsOf(notes);
  const categoriesIn = (unit: number[]): string[] => [
    ...new Set(unit.flatMap((i) => (notes[i].spans ?? []).map((span) => span.category))),
  ];
  const unitsWith = new Map<string, number>();
  const count = (category: string, change: number): unknown =>
    unitsWith.set(category, (unitsWith.get(category) ?? 0) + change);
  for (const category of units.flatMap(categoriesIn)) count(category, 1);

  const wanted = share * notes.length;
  const most = Math.min(notes.length * Math.max(share, 0.5), Math.max(2 * wanted, 1));
  const held = new Set<number>();
  for (const unit of new Random(seed).shuffle(units)) {
    if (held.size >= wanted) break;
    const categories = categoriesIn(unit);
    if (held.size + unit.length > most) continue;
    if (categories.some((category) => unitsWith.get(category) === 1)) continue;
    for (const category of categories) count(category, -1);
    for (const i of unit) held.add(i);
  }
  return {
    training: notes.filter((_, i) => !held.has(i)),
    heldOut: notes.filter((_, i) => held.has(i)),
  };
}

/** The dev notes if there are any, with all the others to train on; else a share held out. */
export function devOrHeldOut<T extends Note>(
  notes: T[],
  dev: T[],
  share: number,
  seed: number,
): Split<T> {
  return dev.length > 0 ? { training: notes, heldOut: dev } : holdOut(notes, share, seed);
}
