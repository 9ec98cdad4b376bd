import type { Span } from "../text/note.ts";
import { compareSpans, rangeKey } from "../text/spans.ts";

/** Every span of both layers is in exactly one of these. */
export interface Matching {
  correct: { gold: Span; predicted: Span }[];
  missed: Span[];
  spurious: Span[];
}

function compareFully(a: Span, b: Span): number {
  const order = compareSpans(a, b);
  if (order !== 0 || (!a.fragments && !b.fragments)) return order;
  const [first, second] = [rangeKey(a), rangeKey(b)];
  return first < second ? -1 : Number(first > second);
}

/** Pairs spans with the same range, fragments and category, one to one, whatever their order. */
export function matchStrict(gold: readonly Span[], predicted: readonly Span[]): Matching {
  const golds = gold.toSorted(compareFully);
  const founds = predicted.toSorted(compareFully);
  const matching: Matching = { correct: [], missed: [], spurious: [] };
  for (let g = 0, f = 0; g < golds.length || f < founds.length;) {
    const order =
      g === golds.length ? 1 : f === founds.length ? -1 : compareFully(golds[g], founds[f]);
    if (order < 0) matching.missed.push(golds[g++]);
    else if (order > 0) matching.spurious.push(founds[f++]);
    else matching.correct.push({ gold: golds[g++], predicted: founds[f++] });
  }
  return matching;
}
