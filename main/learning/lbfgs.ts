import { z } from "zod";
import { arrayPart, jsonPart, readArray, readJson, type Parts } from "./parts.ts";

export interface Problem {
  /** The smooth part of the loss at `point`. Writes its gradient. */
  evaluate: (point: Float64Array, gradient: Float64Array) => number;
  /** A guess at the inverse of each coordinate's curvature, up to a common factor. */
  scales: Float64Array;
  /** The loss also has this times the sum of the coordinates' absolute values. */
  l1: number;
}

/** One step of the point and of the gradient, and their dot product. */
interface Pair {
  step: Float32Array;
  change: Float32Array;
  curvature: number;
}

const MEMORY = 6;
const SUFFICIENT_DECREASE = 1e-4;
const MAX_BACKTRACKS = 30;
const STATE = z.object({
  losses: z.array(z.number()),
  scale: z.number(),
  curvatures: z.array(z.number()),
});

/**
 * L-BFGS from the origin (Nocedal and Wright 2006, algorithm 7.5), with the orthant-wise steps of
 * OWL-QN (Andrew and Gao 2007) when there is an L1 penalty.
 */
export class Lbfgs {
  point: Float64Array;
  /** The loss at the start and after each step. */
  readonly losses: number[];
  private readonly problem: Problem;
  private gradient: Float64Array;
  private trial: Float64Array;
  private trialGradient: Float64Array;
  private readonly steepest: Float64Array;
  private readonly direction: Float64Array;
  private readonly pairs: Pair[];
  private scale: number;

  /** `saved` comes from `save()` on the same problem. */
  constructor(problem: Problem, saved?: Parts) {
    const { length } = problem.scales;
    this.problem = problem;
    this.point = saved ? readArray(saved, "point", Float64Array, length) : new Float64Array(length);
    this.gradient = new Float64Array(length);
    this.trial = new Float64Array(length);
    this.trialGradient = new Float64Array(length);
    this.steepest = new Float64Array(length);
    this.direction = new Float64Array(length);
    const loss = problem.evaluate(this.point, this.gradient);
    const state = saved
      ? readJson(saved, "lbfgs.json", STATE)
      : { losses: [loss], scale: 1, curvatures: [] };
    this.losses = state.losses;
    this.scale = state.scale;
    this.pairs = state.curvatures.map((curvature, i) => ({
      step: readArray(saved!, `step-${i}`, Float32Array, length),
      change: readArray(saved!, `change-${i}`, Float32Array, length),
      curvature,
    }));
  }

  save(): Parts {
    const { losses, scale, pairs } = this;
    const parts: Parts = {
      "lbfgs.json": jsonPart({ losses, scale, curvatures: pairs.map((pair) => pair.curvature) }),
      point: arrayPart(this.point),
    };
    pairs.forEach(({ step, change }, i) => {
      parts[`step-${i}`] = arrayPart(step);
      parts[`change-${i}`] = arrayPart(change);
    });
    return parts;
  }

  /** Moves to a point of lower loss; false if it finds none. */
  step(): boolean {
    this.findSteepest();
    this.findDirection();
    const loss = this.losses[this.losses.length - 1];
    for (
      let tries = 0, length = 1;
      tries < MAX_BACKTRACKS;
      tries++, length /= this.pairs.length ? 2 : 8
    ) {
      const { promised, norm } = this.moveTrial(length);
      if (!(promised > 0)) return false;
      const reached =
        this.problem.evaluate(this.trial, this.trialGradient) + this.problem.l1 * norm;
      if (!Number.isFinite(reached) || reached > loss - SUFFICIENT_DECREASE * promised) continue;
      this.remember();
      [this.point, this.trial] = [this.trial, this.point];
      [this.gradient, this.trialGradient] = [this.trialGradient, this.gradient];
      this.losses.push(reached);
      return true;
    }
    return false;
  }

  /** Minus the pseudo-gradient: at 0 the penalty holds a coordinate unless the gradient is larger. */
  private findSteepest(): void {
    const { point, gradient, steepest } = this;
    const { l1 } = this.problem;
    for (let i = 0; i < point.length; i++) {
      const slope = gradient[i];
      const pull = point[i] === 0 ? Math.max(-l1, Math.min(l1, -slope)) : point[i] > 0 ? l1 : -l1;
      steepest[i] = -slope - pull;
    }
  }

  private findDirection(): void {
    const { direction, pairs, scale } = this;
    const { scales } = this.problem;
    direction.set(this.steepest);
    const shares = pairs.toReversed().map(({ step, change, curvature }) => {
      const share = dot(step, direction) / curvature;
      addTo(direction, change, -share);
      return share;
    });
    for (let i = 0; i < direction.length; i++) direction[i] *= scale * scales[i];
    for (const { step, change, curvature } of pairs) {
      addTo(direction, step, shares.pop()! - dot(change, direction) / curvature);
    }
  }

  /** Returns the decrease that the slope promises, and the trial point's L1 norm. */
  private moveTrial(length: number): { promised: number; norm: number } {
    const { point, trial, direction, steepest } = this;
    const orthantWise = this.problem.l1 > 0;
    let promised = 0;
    let norm = 0;
    for (let i = 0; i < point.length; i++) {
      let value = point[i] + length * direction[i];
      if (orthantWise && value * (point[i] === 0 ? steepest[i] : point[i]) <= 0) value = 0;
      trial[i] = value;
      promised += (value - point[i]) * steepest[i];
      norm += Math.abs(value);
    }
    return { promised, norm };
  }

  private remember(): void {
    const { point, trial, gradient, trialGradient, pairs } = this;
    const { scales } = this.problem;
    const { step, change } =
      pairs.length === MEMORY
        ? pairs.shift()!
        : { step: new Float32Array(point.length), change: new Float32Array(point.length) };
    let curvature = 0;
    let spread = 0;
    for (let i = 0; i < point.length; i++) {
      step[i] = trial[i] - point[i];
      // A coordinate that the penalty holds at 0 is no part of the problem being solved.
      change[i] = step[i] === 0 ? 0 : trialGradient[i] - gradient[i];
      curvature += step[i] * change[i];
      spread += change[i] * change[i] * scales[i];
    }
    if (!(curvature > 0)) return;
    pairs.push({ step, change, curvature });
    this.scale = curvature / spread;
  }
}

function dot(a: Float32Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addTo(target: Float64Array, values: Float32Array, factor: number): void {
  for (let i = 0; i < values.length; i++) target[i] += factor * values[i];
}
