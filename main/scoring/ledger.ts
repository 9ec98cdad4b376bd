import type { Span } from "../text/note.ts";
import type { Matching } from "./matching.ts";
import type { Counts } from "./scores.ts";

/** The counts in each block of notes that has any. */
export type Column = Map<number, Counts>;

function cellOf(column: Column, block: number): Counts {
  let cell = column.get(block);
  if (!cell) column.set(block, (cell = { gold: 0, found: 0, correct: 0 }));
  return cell;
}

export function addTo(sum: Counts, { gold, found, correct }: Counts): Counts {
  sum.gold += gold;
  sum.found += found;
  sum.correct += correct;
  return sum;
}

export function merged(columns: Iterable<Column>): Column {
  const sum: Column = new Map();
  for (const column of columns) {
    for (const [block, counts] of column) addTo(cellOf(sum, block), counts);
  }
  return sum;
}

/** Counts under keys such as categories, kept apart by block so that they can be resampled. */
export class Ledger<Key> {
  readonly columns = new Map<Key, Column>();

  /** A pair counts under its gold span's key. */
  add(block: number, { correct, missed, spurious }: Matching, keyOf: (span: Span) => Key): void {
    for (const { gold } of correct) {
      const cell = this.#cell(keyOf(gold), block);
      cell.gold++;
      cell.found++;
      cell.correct++;
    }
    for (const span of missed) this.#cell(keyOf(span), block).gold++;
    for (const span of spurious) this.#cell(keyOf(span), block).found++;
  }

  column(key: Key): Column {
    return this.columns.get(key) ?? new Map<number, Counts>();
  }

  #cell(key: Key, block: number): Counts {
    let column = this.columns.get(key);
    if (!column) this.columns.set(key, (column = new Map()));
    return cellOf(column, block);
  }
}
