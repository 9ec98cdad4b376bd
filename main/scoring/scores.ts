import type { Span } from "../text/note.ts";
import { matchStrict } from "./matching.ts";

/** Counts add up over notes and categories; ratios are derived last. */
export interface Counts {
  gold: number;
  found: number;
  correct: number;
}

export interface Score extends Counts {
  precision: number;
  recall: number;
  f1: number;
}

export interface Scores {
  /** The micro average. */
  total: Score;
  categories: Record<string, Score>;
}

/** A ratio with nothing to divide by is 0, as in conlleval and seqeval. */
export function scoreOf({ gold, found, correct }: Counts): Score {
  return {
    precision: correct / (found || 1),
    recall: correct / (gold || 1),
    f1: (2 * correct) / (gold + found || 1),
    gold,
    found,
    correct,
  };
}

/** A note with no entities in which none are found is tagged perfectly, so its F1 is 1. */
export function noteF1(counts: Counts): number {
  return counts.gold + counts.found === 0 ? 1 : scoreOf(counts).f1;
}

/** Strict scores of a stream of notes, without intervals: quick enough for every epoch. */
export class Tally {
  readonly #categories = new Map<string, Counts>();

  /** Adds a note, and returns that note's own counts. */
  add(gold: readonly Span[], predicted: readonly Span[]): Counts {
    const { correct } = matchStrict(gold, predicted);
    for (const span of gold) this.#countsOf(span).gold++;
    for (const span of predicted) this.#countsOf(span).found++;
    for (const pair of correct) this.#countsOf(pair.gold).correct++;
    return { gold: gold.length, found: predicted.length, correct: correct.length };
  }

  scores(): Scores {
    const rows = [...this.#categories].sort(([a], [b]) => (a < b ? -1 : 1));
    const sum = (key: keyof Counts): number => rows.reduce((n, [, counts]) => n + counts[key], 0);
    return {
      total: scoreOf({ gold: sum("gold"), found: sum("found"), correct: sum("correct") }),
      categories: Object.fromEntries(rows.map(([name, counts]) => [name, scoreOf(counts)])),
    };
  }

  #countsOf({ category }: Span): Counts {
    let counts = this.#categories.get(category);
    if (!counts) this.#categories.set(category, (counts = { gold: 0, found: 0, correct: 0 }));
    return counts;
  }
}
