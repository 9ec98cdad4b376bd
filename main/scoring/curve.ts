import type { CurvePoint } from "./evaluation.ts";
import type { Matching } from "./matching.ts";
import { scoreOf } from "./scores.ts";

const STEPS = 100;

/** Precision and recall at each hundredth of confidence. Pairs stay as they were first made. */
export class ThresholdCurve {
  readonly #found = new Float64Array(STEPS + 1);
  readonly #correct = new Float64Array(STEPS + 1);
  #gold = 0;
  #isWhole = true;

  add({ correct, missed, spurious }: Matching): void {
    this.#gold += correct.length + missed.length;
    for (const { predicted } of correct) this.#count(predicted.confidence, 1);
    for (const { confidence } of spurious) this.#count(confidence, 0);
  }

  /** From the highest threshold down, with a point wherever more spans come in. */
  points(): CurvePoint[] {
    const points: CurvePoint[] = [];
    const counts = { gold: this.#gold, found: 0, correct: 0 };
    for (let step = STEPS; step >= 0 && this.#isWhole; step--) {
      if (this.#found[step] === 0) continue;
      counts.found += this.#found[step];
      counts.correct += this.#correct[step];
      const { precision, recall, f1 } = scoreOf(counts);
      points.push({ threshold: step / STEPS, precision, recall, f1 });
    }
    return points;
  }

  #count(confidence: number | undefined, correct: number): void {
    if (confidence === undefined) this.#isWhole = false;
    // 0.29 times 100 is a hair under 29.
    const step = Math.floor((confidence ?? 0) * STEPS + 1e-9);
    this.#found[step]++;
    this.#correct[step] += correct;
  }
}
