import type { Interval, Measure } from "./evaluation.ts";
import { normalTails } from "./normal.ts";
import type { Counts } from "./scores.ts";

const Z = 1.959964;
/** Resampling fewer says next to nothing. */
const FEWEST_UNITS = 5;
const FEW_SPANS = 10;

/**
 * The middle 95% of the resampled values. Plain percentiles are too narrow for few units, so they
 * are expanded as Student's t is from the normal (Abramowitz and Stegun 26.7.5).
 */
export function percentileInterval(draws: Float64Array, units: number): Interval | undefined {
  const sorted = draws.filter((value) => !Number.isNaN(value)).sort();
  if (units < FEWEST_UNITS || sorted.length === 0) return undefined;
  const free = units - 1;
  const t = Z + (Z ** 3 + Z) / (4 * free) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * free ** 2);
  const outside = Math.floor((normalTails(t * Math.sqrt(units / free)) / 2) * sorted.length);
  return [sorted[outside], sorted[sorted.length - 1 - outside]];
}

function wilson(hits: number, tries: number): Interval {
  const middle = hits + Z ** 2 / 2;
  const reach = Z * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4);
  return [(middle - reach) / (tries + Z ** 2), (middle + reach) / (tries + Z ** 2)];
}

/**
 * Resampling cannot make an error that the sample lacks: 8 right of 8 would give 1 to 1. So with
 * few hits or few errors, the interval is stretched to hold Wilson's as well.
 */
export function allowingForFew(interval: Interval, measure: Measure, counts: Counts): Interval {
  const { gold, found, correct } = counts;
  const tries = { precision: found, recall: gold, f1: gold + found - correct }[measure];
  if (Math.min(correct, tries - correct) >= FEW_SPANS) return interval;
  // F1 is 2J / (1 + J), where J is the share of all distinct spans that are correct.
  const [low, high] = wilson(correct, tries).map((p) => (measure === "f1" ? (2 * p) / (1 + p) : p));
  return [Math.max(0, Math.min(interval[0], low)), Math.min(1, Math.max(interval[1], high))];
}
