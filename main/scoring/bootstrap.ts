import { MEASURES, type Estimate, type Interval, type Measure, type Row } from "./evaluation.ts";
import { allowingForFew, percentileInterval } from "./intervals.ts";
import { addTo, type Column } from "./ledger.ts";
import { scoreOf } from "./scores.ts";
import type { Dice } from "./units.ts";

const RESAMPLES = 1000;

/** An estimate with its value in each resample: NaN where there is nothing to divide by. */
export interface Sampled<Value extends Estimate = Estimate> {
  value: Value;
  draws: Record<Measure, Float64Array>;
  units: number;
}

function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return { precision: valueOf("precision"), recall: valueOf("recall"), f1: valueOf("f1") };
}

function sampled(point: Record<Measure, number>, draws: Sampled["draws"], units: number): Sampled {
  const intervals = byMeasure((measure) => percentileInterval(draws[measure], units));
  return { value: { ...point, intervals }, draws, units };
}

/** One set of resamples for all that is scored, so that any two results are paired. */
export class Bootstrap {
  /** For each block, how often each resample draws it. */
  readonly #times: Uint8Array[];

  constructor(blocks: number, dice: Dice) {
    this.#times = Array.from({ length: blocks }, () => new Uint8Array(RESAMPLES));
    for (let r = 0; r < RESAMPLES; r++) {
      for (let n = 0; n < blocks; n++) this.#times[dice.below(blocks)][r]++;
    }
  }

  sample(column: Column): Sampled<Row> {
    const [golds, founds, corrects] = [0, 1, 2].map(() => new Float64Array(RESAMPLES));
    const sum = { gold: 0, found: 0, correct: 0 };
    for (const [block, counts] of column) {
      const { gold, found, correct } = counts;
      const times = this.#times[block];
      for (let r = 0; r < RESAMPLES; r++) {
        golds[r] += times[r] * gold;
        founds[r] += times[r] * found;
        corrects[r] += times[r] * correct;
      }
      addTo(sum, counts);
    }
    const draws = {
      precision: corrects.map((correct, r) => correct / founds[r]),
      recall: corrects.map((correct, r) => correct / golds[r]),
      f1: corrects.map((correct, r) => (2 * correct) / (golds[r] + founds[r])),
    };
    const intervals = byMeasure((measure) => {
      const interval = percentileInterval(draws[measure], column.size);
      return interval && allowingForFew(interval, measure, sum);
    });
    return { value: { ...scoreOf(sum), intervals }, draws, units: column.size };
  }
}

/** The plain mean over the categories that have a gold or a predicted span, as in seqeval. */
export function macroAverage(categories: Sampled[], units: number): Sampled {
  const present = new Float64Array(RESAMPLES);
  for (const { draws } of categories) {
    draws.f1.forEach((f1, r) => (present[r] += Number(!Number.isNaN(f1))));
  }
  const sumOf = (valueOf: (category: Sampled) => number): number =>
    categories.reduce((sum, category) => sum + (valueOf(category) || 0), 0);
  const macro = sampled(
    byMeasure((measure) => sumOf(({ value }) => value[measure]) / (categories.length || 1)),
    byMeasure((measure) => present.map((n, r) => sumOf(({ draws }) => draws[measure][r]) / n)),
    units,
  );
  const { value } = macro;
  // Resampling misses what `allowingForFew` gave the categories, so that is added in quadrature.
  value.intervals = byMeasure((measure): Interval | undefined => {
    const resampled = value.intervals[measure];
    const [below, above] = [0, 1].map((end) => {
      const square = sumOf(
        ({ value: own }) => (own[measure] - (own.intervals[measure]?.[end] ?? own[measure])) ** 2,
      );
      return Math.sqrt(square) / categories.length;
    });
    return (
      resampled && [
        Math.min(resampled[0], value[measure] - below),
        Math.max(resampled[1], value[measure] + above),
      ]
    );
  });
  return macro;
}

/** The first less the second, resample by resample. */
export function difference(first: Sampled, second: Sampled): Estimate {
  const draws = byMeasure((measure) =>
    first.draws[measure].map((value, r) => value - second.draws[measure][r]),
  );
  const [precision, recall, f1] = MEASURES.map((key) => first.value[key] - second.value[key]);
  return sampled({ precision, recall, f1 }, draws, Math.max(first.units, second.units)).value;
}
