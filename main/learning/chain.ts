import { expMinus } from "./exp.ts";
import type { Tags, TagSet } from "./tag-set.ts";

export type Transitions = Float32Array | Float64Array;

/**
 * The likelihood of a linear-chain CRF, by scaled forward-backward (Rabiner 1989, section V.A).
 * A sentence is `length` rows of one score a tag, from `emissions[offset]` on.
 * See `TagSet` for the layout of the transitions, and `Viterbi` for tagging.
 */
export class Chain {
  private readonly size: number;
  private readonly openers: Int32Array;
  private readonly closers: Int32Array;
  /** The tags that continue a span, and for each the B of its category; the I comes next. */
  private readonly inner: Int32Array;
  private readonly innerBegins: Int32Array;
  private readonly scores: Float64Array;
  private readonly weights: Float64Array;
  /** Expected counts of transitions, each divided by its weight; and the gold's counts. */
  private readonly expected: Float64Array;
  private readonly observed: Float64Array;
  private readonly beta: Float64Array;
  private readonly ahead: Float64Array;
  private factors = new Float64Array(0);
  private alpha = new Float64Array(0);

  constructor(tagSet: TagSet, transitions?: Transitions) {
    this.size = tagSet.size;
    this.openers = tagSet.where((tag) => tagSet.canStart(tag));
    this.closers = tagSet.where((tag) => tagSet.canEnd(tag));
    this.inner = tagSet.where((tag) => !tagSet.canStart(tag));
    this.innerBegins = this.inner.map((tag) => tagSet.begin(tagSet.categoryOf(tag)));
    this.scores = new Float64Array(tagSet.transitionCount);
    this.weights = new Float64Array(tagSet.transitionCount).fill(1);
    this.expected = new Float64Array(tagSet.transitionCount);
    this.observed = new Float64Array(tagSet.transitionCount);
    this.beta = new Float64Array(tagSet.size);
    this.ahead = new Float64Array(tagSet.size);
    if (transitions) this.setTransitions(transitions);
  }

  /** Takes a copy of the scores, and starts their gradient afresh. */
  setTransitions(transitions: Transitions): void {
    this.scores.set(transitions);
    this.scores.forEach((score, i) => (this.weights[i] = Math.exp(score)));
    this.expected.fill(0);
    this.observed.fill(0);
  }

  /** Writes the gradient of all the losses since `setTransitions`. */
  transitionGradient(gradient: Transitions): void {
    this.weights.forEach(
      (weight, i) => (gradient[i] = weight * this.expected[i] - this.observed[i]),
    );
  }

  /**
   * The negative log-likelihood of the legal tags `gold[0 … length)`, times `weight`.
   * Its gradient replaces the sentence's rows of `gradient`, which is laid out as `emissions`.
   */
  loss(
    emissions: Float32Array,
    offset: number,
    length: number,
    gold: Tags,
    gradient: Float32Array,
    weight = 1,
  ): number {
    if (length === 0) return 0;
    const { size, scores, observed } = this;
    let loss = this.forward(emissions, offset, length, undefined);
    gradient.fill(0, offset, offset + length * size);
    this.backward(length, gradient, offset, weight, weight);
    let previous = size;
    for (let t = 0; t <= length; t++) {
      const tag = t < length ? gold[t] : size;
      loss -= scores[previous * (size + 1) + tag];
      observed[previous * (size + 1) + tag] += weight;
      if (t === length) break;
      loss -= emissions[offset + t * size + tag];
      gradient[offset + t * size + tag] -= weight;
      previous = tag;
    }
    return loss * weight;
  }

  /** As `loss`, where the gold is any path with `allowed[token * size + tag]` not 0 throughout. */
  partialLoss(
    emissions: Float32Array,
    offset: number,
    length: number,
    allowed: Uint8Array,
    gradient: Float32Array,
    weight = 1,
  ): number {
    if (length === 0) return 0;
    const gold = this.forward(emissions, offset, length, allowed);
    if (!Number.isFinite(gold)) throw new Error("No legal path has only allowed tags.");
    gradient.fill(0, offset, offset + length * this.size);
    this.backward(length, gradient, offset, -weight, -weight);
    const all = this.forward(emissions, offset, length, undefined);
    this.backward(length, gradient, offset, weight, weight);
    return (all - gold) * weight;
  }

  /** Writes each token's probability of each tag, from `result[at]` on. */
  marginals(
    emissions: Float32Array,
    offset: number,
    length: number,
    result: Float32Array,
    at: number,
  ): void {
    if (length === 0) return;
    this.forward(emissions, offset, length, undefined);
    result.fill(0, at, at + length * this.size);
    this.backward(length, result, at, 1, 0);
  }

  /** The log of the summed weight of all paths. Leaves `factors` scaled as `alpha` is. */
  private forward(
    emissions: Float32Array,
    offset: number,
    length: number,
    allowed: Uint8Array | undefined,
  ): number {
    const { size, openers, closers, inner, innerBegins, weights } = this;
    if (this.alpha.length < length * size) {
      this.alpha = new Float64Array(2 * length * size);
      this.factors = new Float64Array(2 * length * size);
    }
    const { alpha, factors } = this;
    const stride = size + 1;
    const lastOpener = openers.length - 1;
    let log = 0;
    let product = 1;
    for (let row = 0; row < length * size; row += size) {
      log += this.exponentiate(emissions, offset, row, allowed);
      const before = row - size;
      let sum = 0;
      // Three openers at a time share the loads of a closer, and do not wait for each other's sums.
      for (let o = 0; o < openers.length; o += 3) {
        const x = openers[o];
        const y = openers[Math.min(o + 1, lastOpener)];
        const z = openers[Math.min(o + 2, lastOpener)];
        let intoX = 0;
        let intoY = 0;
        let intoZ = 0;
        if (row === 0) {
          intoX = weights[size * stride + x];
          intoY = weights[size * stride + y];
          intoZ = weights[size * stride + z];
        } else {
          for (let c = 0; c < closers.length; c++) {
            const reach = alpha[(before + closers[c]) | 0];
            const from = Math.imul(closers[c], stride);
            intoX += reach * weights[(from + x) | 0];
            intoY += reach * weights[(from + y) | 0];
            intoZ += reach * weights[(from + z) | 0];
          }
        }
        sum += alpha[row + x] = intoX * factors[row + x];
        if (y !== x) sum += alpha[row + y] = intoY * factors[row + y];
        if (z !== y) sum += alpha[row + z] = intoZ * factors[row + z];
      }
      for (let i = 0; i < inner.length; i++) {
        const tag = inner[i];
        const begin = innerBegins[i];
        const into =
          row === 0
            ? 0
            : alpha[before + begin] * weights[begin * stride + tag] +
              alpha[before + begin + 1] * weights[(begin + 1) * stride + tag];
        sum += alpha[row + tag] = into * factors[row + tag];
      }
      const scale = 1 / sum;
      for (let i = row; i < row + size; i++) {
        alpha[i] *= scale;
        factors[i] *= scale;
      }
      // One logarithm serves many tokens.
      product *= sum;
      if (product < 1e-100 || product > 1e100) {
        log += Math.log(product);
        product = 1;
      }
    }
    return log + Math.log(product * this.ending(length));
  }

  /** Sets a row of `factors` to exp(score - highest score), and returns the highest. */
  private exponentiate(
    emissions: Float32Array,
    offset: number,
    row: number,
    allowed: Uint8Array | undefined,
  ): number {
    const { factors } = this;
    const end = row + this.size;
    let highest = -Infinity;
    for (let i = row; i < end; i++) {
      if (emissions[offset + i] > highest && (allowed === undefined || allowed[i] !== 0)) {
        highest = emissions[offset + i];
      }
    }
    for (let i = row; i < end; i++) {
      factors[i] =
        allowed === undefined || allowed[i] !== 0 ? expMinus(highest - emissions[offset + i]) : 0;
    }
    return highest;
  }

  private ending(length: number): number {
    const { size, closers, alpha, weights } = this;
    let sum = 0;
    for (let c = 0; c < closers.length; c++) {
      sum += alpha[(length - 1) * size + closers[c]] * weights[closers[c] * (size + 1) + size];
    }
    return sum;
  }

  /** Adds the marginals times `weight` to `result`, and those of pairs times `pairWeight` to `expected`. */
  private backward(
    length: number,
    result: Float32Array,
    at: number,
    weight: number,
    pairWeight: number,
  ): void {
    const { size, openers, closers, inner, innerBegins, weights } = this;
    const { alpha, factors, beta, ahead, expected } = this;
    const stride = size + 1;
    const last = (length - 1) * size;
    const scale = 1 / this.ending(length);
    beta.fill(0);
    for (let c = 0; c < closers.length; c++) {
      beta[closers[c]] = weights[closers[c] * stride + size] * scale;
      expected[closers[c] * stride + size] += alpha[last + closers[c]] * scale * pairWeight;
    }
    for (let row = last; ; row -= size) {
      for (let tag = 0; tag < size; tag++) {
        result[at + row + tag] += alpha[row + tag] * beta[tag] * weight;
        ahead[tag] = factors[row + tag] * beta[tag];
        beta[tag] = 0;
      }
      if (row === 0) break;
      const before = row - size;
      for (let c = 0; c < closers.length; c += 2) {
        const x = closers[c];
        const y = closers[Math.min(c + 1, closers.length - 1)];
        const fromX = x * stride;
        const fromY = y * stride;
        const reachX = alpha[before + x] * pairWeight;
        const reachY = y === x ? 0 : alpha[before + y] * pairWeight;
        let onwardX = 0;
        let onwardY = 0;
        for (let o = 0; o < openers.length; o++) {
          const to = openers[o];
          const onward = ahead[to];
          const pairX = (fromX + to) | 0;
          const pairY = (fromY + to) | 0;
          onwardX += weights[pairX] * onward;
          onwardY += weights[pairY] * onward;
          expected[pairX] += reachX * onward;
          expected[pairY] += reachY * onward;
        }
        beta[x] = onwardX;
        beta[y] = onwardY;
      }
      for (let i = 0; i < inner.length; i++) {
        const onward = ahead[inner[i]];
        const begin = innerBegins[i];
        const pair = begin * stride + inner[i];
        beta[begin] += weights[pair] * onward;
        beta[begin + 1] += weights[pair + stride] * onward;
        expected[pair] += alpha[before + begin] * onward * pairWeight;
        expected[pair + stride] += alpha[before + begin + 1] * onward * pairWeight;
      }
    }
    for (let o = 0; o < openers.length; o++) {
      expected[size * stride + openers[o]] += ahead[openers[o]] * pairWeight;
    }
  }
}
