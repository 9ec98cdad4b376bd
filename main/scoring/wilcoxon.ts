import { normalTails } from "./normal.ts";

export interface WilcoxonResult {
  /** The smaller of the sums of the positive and the negative ranks. */
  statistic: number;
  /** Two-sided. */
  p: number;
  /** The pairs that differ; the others are dropped. */
  differing: number;
}

/** Counts the ways to sign the ranks, which are doubled so that tied ones are whole numbers. */
function exactTails(ranks: number[], statistic: number): number {
  const ways = new Float64Array(2 * statistic + 1);
  ways[0] = 1;
  for (const rank of ranks) {
    for (let sum = ways.length - 1; sum >= 2 * rank; sum--) ways[sum] += ways[sum - 2 * rank];
  }
  return Math.min(1, (2 * ways.reduce((total, count) => total + count)) / 2 ** ranks.length);
}

/**
 * The signed-rank test of paired values, as `scipy.stats.wilcoxon(a, b)` does it by default:
 * exact up to 50 pairs without ties or zeros and up to 13 with them, else the normal approximation
 * with no continuity correction. Where no pair differs p is 1, though SciPy may give NaN.
 */
export function wilcoxon(a: readonly number[], b: readonly number[]): WilcoxonResult {
  if (a.length !== b.length) throw new RangeError("The values must be paired.");
  const differences = a.map((value, i) => value - b[i]).filter((difference) => difference !== 0);
  const bySize = [...Map.groupBy(differences, Math.abs)].sort(([x], [y]) => x - y);
  const ranks: number[] = [];
  let positive = 0;
  let ties = 0;
  for (const [, tied] of bySize) {
    const rank = ranks.length + (tied.length + 1) / 2;
    ties += tied.length ** 3 - tied.length;
    for (const difference of tied) {
      ranks.push(rank);
      if (difference > 0) positive += rank;
    }
  }
  const n = ranks.length;
  const total = (n * (n + 1)) / 2;
  const statistic = Math.min(positive, total - positive);
  const exact = n === 0 || a.length <= (ties === 0 && n === a.length ? 50 : 13);
  const deviation = Math.sqrt((n * (n + 1) * (2 * n + 1) - ties / 2) / 24);
  const p = exact ? exactTails(ranks, statistic) : normalTails((statistic - total / 2) / deviation);
  return { statistic, p, differing: n };
}
