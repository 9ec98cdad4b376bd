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

export function sameRange(a: Span, b: Span): boolean {
  if (a.start !== b.start || a.end !== b.end) return false;
  return (!a.fragments && !b.fragments) || rangeKey(a) === rangeKey(b);
}

/**
 * Adds pairs from the spans that a matching left over, one to one. `fits` must imply overlap.
 * The span that ends first takes the partner that ends first, which pairs as many as can be.
 */
export function pairRest(matching: Matching, fits: (a: Span, b: Span) => boolean): Matching {
  if (matching.missed.length === 0 || matching.spurious.length === 0) return matching;
  const byStart = [
    ...matching.missed.map((span) => ({ span, isGold: true })),
    ...matching.spurious.map((span) => ({ span, isGold: false })),
  ].sort((a, b) => a.span.start - b.span.start);
  const result: Matching = { correct: [...matching.correct], missed: [], spurious: [] };
  const open = new Set<(typeof byStart)[0]>();
  let next = 0;
  for (const ending of byStart.toSorted((a, b) => a.span.end - b.span.end)) {
    const { span, isGold } = ending;
    while (next < byStart.length && byStart[next].span.start <= span.end) open.add(byStart[next++]);
    if (!open.delete(ending)) continue;
    let partner: typeof ending | undefined;
    for (const other of open) {
      if (other.isGold === isGold || (partner && partner.span.end <= other.span.end)) continue;
      if (fits(span, other.span)) partner = other;
    }
    if (!partner) result[isGold ? "missed" : "spurious"].push(span);
    else if (isGold) result.correct.push({ gold: span, predicted: partner.span });
    else result.correct.push({ gold: partner.span, predicted: span });
    if (partner) open.delete(partner);
  }
  return result;
}
