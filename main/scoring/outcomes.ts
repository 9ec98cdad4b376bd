import type { Span } from "../text/note.ts";
import type { ScoringMode } from "./evaluation.ts";
import { overlaps } from "../text/spans.ts";
import { pairRest, sameRange, type Matching } from "./matching.ts";

/** What became of a span or a pair: one entry of the confusion matrix. */
export interface Outcome {
  gold?: Span;
  predicted?: Span;
  correct: boolean;
}

/** A miss and a false find that differ only in category are one outcome, a confusion. */
export function outcomesOf(matching: Matching, mode: ScoringMode): Outcome[] {
  const { correct, missed, spurious } = pairRest(
    matching,
    mode === "overlap" ? overlaps : sameRange,
  );
  const outcomes: Outcome[] = correct.map(({ gold, predicted }, i) => ({
    gold,
    predicted,
    correct: i < matching.correct.length,
  }));
  for (const gold of missed) outcomes.push({ gold, correct: false });
  for (const predicted of spurious) outcomes.push({ predicted, correct: false });
  return outcomes;
}

export const COUNTED = ["gold", "correct", "missed", "spurious"] as const;
export type Counted = (typeof COUNTED)[number];

/** The span by which an outcome adds to one of the counts, if it does. */
export function spanCounted(
  { gold, predicted, correct }: Outcome,
  count: Counted,
): Span | undefined {
  if (count === "gold") return gold;
  if (count === "correct") return correct ? gold : undefined;
  if (correct) return undefined;
  return count === "missed" ? gold : predicted;
}
