import type { Score } from "../scoring/scores.ts";
import type { CategoryCount, Layer, Source } from "../store/records.ts";
import type { Note } from "../text/note.ts";

/** What the user must decide before importing; each names an option of the import. */
export type ImportQuestion = "brackets" | "lines" | "conllNote";

export interface Inspection {
  /** A name for the source. */
  name: string;
  files: number;
  /** The formats that the files are read as, such as `text`, `jsonl`, `conll` or `brackets`. */
  formats: string[];
  questions: ImportQuestion[];
  /** Counts under the options given. */
  notes: number;
  categories: CategoryCount[];
  /** The first few notes, cut short. */
  preview: Note[];
  warnings: string[];
}

export interface Imported {
  source: Source;
  layer?: Layer;
  /** How many of the source's notes were not in the project before. */
  added: number;
  /** The very same notes and spans were imported before: `source` is that one, unchanged. */
  repeat: boolean;
  warnings: string[];
}

export interface Exported {
  notes: number;
  /** Nested or overlapping spans that the format could not hold. */
  lostSpans: number;
  /** Beside a gold column: notes left out, as in scoring, since the model was trained on them. */
  leftOut: number;
}

export type { Score };

/**
 * `strict`: same range and category. `classification`: the model is given the gold ranges and
 * names only the category. `adjusted`: gold spans are first widened to their noun phrases.
 */
export type ScoringMode = "strict" | "classification" | "adjusted";

export interface Evaluation {
  mode: ScoringMode;
  total: Score;
  categories: (Score & { category: string })[];
  /** How many notes were scored. */
  notes: number;
  /** Gold notes that the model was trained on; missing where the overlap is unknown. */
  trainedOn?: number;
  /** How many of those were left out: all, unless the user asked otherwise. */
  leftOut: number;
}

export interface Comparison {
  /** Both are scored on the same notes: those that neither model was trained on. */
  first: Evaluation;
  second: Evaluation;
  /** The two-sided Wilcoxon signed-rank test on F1 per note. */
  wilcoxon: { statistic: number; p: number };
  /** On how many notes each has the higher F1. */
  wins: { first: number; second: number };
}
