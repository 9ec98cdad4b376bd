import { rounded } from "../../learning/tag-set.ts";
import { matchStrict } from "../../scoring/matching.ts";
import type { AnnotatedNote, Span } from "../../text/note.ts";

/**
 * The slope and the intercept of a line from the CRF's log-odds to the true ones (Platt scaling),
 * and the confidence below which a span is dropped.
 */
export const UNCALIBRATED = Float32Array.of(1, 0, 0);
/** The pull towards no change, which keeps a handful of held-out spans from deciding too much. */
const PRIOR = 2;
const [ENOUGH_TO_FIT, ENOUGH_TO_CUT] = [30, 100];
/** A flatter line would say that the CRF's order of spans means nothing, which is only bad luck. */
const FLATTEST = 0.1;

const logOdds = (p: number): number => Math.log((p + 0.001) / (1.001 - p));
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/**
 * By Newton's method on the logistic loss. A span adds to the expected F1 only if its probability
 * is above half that F1, so that is the cut.
 */
export function fitCalibration(notes: AnnotatedNote[], found: Span[][]): Float32Array {
  const points = notes.flatMap(({ spans }, i) => {
    const right = new Set(matchStrict(spans, found[i]).correct.map((pair) => pair.predicted));
    return found[i].map((span) => ({ x: logOdds(span.confidence!), y: Number(right.has(span)) }));
  });
  let [slope, intercept] = [0, 0];
  for (let round = 0; round < 20; round++) {
    let [g0, g1, h00, h01, h11] = [PRIOR * (slope - 1), PRIOR * intercept, PRIOR, 0, PRIOR];
    for (const { x, y } of points) {
      const p = logistic(slope * x + intercept);
      const weight = p * (1 - p);
      [g0, g1] = [g0 + (p - y) * x, g1 + p - y];
      [h00, h01, h11] = [h00 + weight * x * x, h01 + weight * x, h11 + weight];
    }
    const determinant = h00 * h11 - h01 * h01;
    slope -= (h11 * g0 - h01 * g1) / determinant;
    intercept -= (h00 * g1 - h01 * g0) / determinant;
  }
  if (points.length < ENOUGH_TO_FIT || !(slope > FLATTEST)) return UNCALIBRATED;
  const correct = points.filter(({ y }) => y === 1).length;
  const gold = notes.reduce((sum, { spans }) => sum + spans.length, 0);
  const cut = gold >= ENOUGH_TO_CUT ? correct / (gold + points.length) : 0;
  return Float32Array.of(slope, intercept, cut);
}

/** Changes the spans' confidences, which are in thousandths. */
export function calibrator([slope, intercept, cut]: Float32Array): (spans: Span[]) => Span[] {
  const table = Float64Array.from({ length: 1001 }, (_, i) =>
    rounded(logistic(slope * logOdds(i / 1000) + intercept)),
  );
  return (spans) => {
    // A few held-out notes can put the line too low, so it takes both views to drop a span.
    return spans.filter((span) => {
      const raw = span.confidence!;
      span.confidence = table[Math.round(1000 * raw)];
      return Math.max(raw, span.confidence) >= cut;
    });
  };
}
