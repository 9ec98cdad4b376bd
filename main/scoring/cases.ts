import type { Note, Span } from "../text/note.ts";
import { onGoldBoundaries } from "./classification.ts";
import type { Maker, ScoringMode } from "./evaluation.ts";
import { mapCategories, type CategoryMapping, type Renaming } from "./mapping.ts";
import { overlaps } from "../text/spans.ts";
import { matchStrict, pairRest, sameRange, type Matching } from "./matching.ts";

/** What one model or layer says of a note. */
export interface Answer {
  spans: Span[];
  /** Its categories for the gold's ranges, if it was asked. */
  classified?: Span[];
  /** Whether the model learned from this note; missing if that is unknown. */
  trained?: boolean;
}

/** A note that the gold covers, with an answer from each system that is being scored. */
export interface Case extends Pick<Note, "text" | "meta"> {
  /** The id that the note had in its file. */
  name?: string;
  gold: Span[];
  /** The gold widened to noun phrases, if a chunker was run. */
  widened?: Span[];
  answers: Answer[];
}

export interface System extends Maker {
  /** Whether training had this mention; missing if that is unknown. */
  hasSeen?: (mention: string) => boolean;
}

export interface Scoring {
  mode: ScoringMode;
  merge: Renaming[];
  includeTrained: boolean;
  /** A metadata field to break the scores down by. */
  by?: string;
}

/** A note that any system was trained on is left out for all, so that they meet the same notes. */
export function isLeftOut({ answers }: Case, { includeTrained }: Scoring): boolean {
  return !includeTrained && answers.some((answer) => answer.trained);
}

const overlapsAlike = (a: Span, b: Span): boolean => a.category === b.category && overlaps(a, b);

/** The matching in each mode that the case has the spans for. Exact pairs are always made first. */
export function matchingsOf(
  note: Case,
  answer: Answer,
  mapping: CategoryMapping,
): Partial<Record<ScoringMode, Matching>> {
  const gold = mapCategories(note.gold, mapping);
  const predicted = mapCategories(answer.spans, mapping);
  const strict = matchStrict(gold, predicted);
  const classified = answer.classified && mapCategories(answer.classified, mapping);
  return {
    strict,
    overlap: pairRest(strict, overlapsAlike),
    boundaries: pairRest(strict, sameRange),
    classification: classified && matchStrict(gold, onGoldBoundaries(gold, classified)),
    adjusted: note.widened && matchStrict(mapCategories(note.widened, mapping), predicted),
  };
}

export function mentionOf(text: string, span: Span): string {
  if (!span.fragments) return text.slice(span.start, span.end);
  return span.fragments.map(({ start, end }) => text.slice(start, end)).join(" ");
}
