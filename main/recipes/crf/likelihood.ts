import { Chain } from "../../learning/chain.ts";
import type { Problem } from "../../learning/lbfgs.ts";
import { Viterbi } from "../../learning/viterbi.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import { KeyIndex } from "../../learning/keys.ts";
import { sentencesOf, type Reading, type Sentence } from "./sentences.ts";
import { slotsOf } from "./slots.ts";
import { MARGIN, scoreTags, type Weights } from "./weights.ts";

/** The L1 penalty beside the L2. It zeroes most weights, so models are smaller and tag faster. */
const L1_SHARE = 0.5;
/** The loss curves more along weights that are used often. Allowing for it halves the iterations. */
const CURVATURE_POWER = 0.6;

/** The CRF's loss on training notes. A point holds the keys' weights, then the transitions. */
export class Likelihood {
  readonly weights: Weights;
  readonly sentences: Sentence[];
  /** The negative log-likelihood at the last point evaluated, without the penalty. */
  latest = 0;
  private readonly reading: Reading;
  private readonly chain: Chain;
  private readonly counts: number[];
  private emissions = new Float32Array(0);
  private errors = new Float32Array(0);

  constructor(notes: AnnotatedNote[], reading: Reading) {
    const index = new KeyIndex();
    this.reading = reading;
    this.chain = new Chain(reading.tagSet);
    this.sentences = sentencesOf(notes, reading, (key) => index.add(key));
    const { starts, slots, counts } = slotsOf(this.sentences, index.keys.length, reading);
    this.counts = counts;
    const transitions = new Float32Array(reading.tagSet.transitionCount);
    this.weights = { index, starts, slots, values: new Float32Array(slots.length), transitions };
  }

  problem(strength: number): Problem {
    const { size, transitionCount } = this.reading.tagSet;
    const pairs = Array.from({ length: transitionCount }, () => 0);
    for (const { tags, copies } of this.sentences) {
      for (let t = 0; t <= tags.length; t++)
        pairs[(tags[t - 1] ?? size) * (size + 1) + (tags[t] ?? size)] += copies;
    }
    return {
      l1: strength * L1_SHARE,
      scales: Float64Array.from(
        [...this.counts, ...pairs],
        (count) => (count + 1) ** -CURVATURE_POWER,
      ),
      evaluate: (point, gradient) => {
        this.moveTo(point);
        gradient.fill(0);
        let loss = (this.latest = this.loss(this.sentences, gradient));
        for (let i = 0; i < point.length; i++) {
          loss += strength * point[i] * point[i];
          gradient[i] += 2 * strength * point[i];
        }
        return loss;
      },
    };
  }

  moveTo(point: Float64Array): void {
    const { values, transitions } = this.weights;
    values.set(point.subarray(0, values.length));
    transitions.set(point.subarray(values.length));
  }

  /** The negative log-likelihood of any sentences under the present weights. */
  loss(sentences: Sentence[], gradient?: Float64Array): number {
    const { size } = this.reading.tagSet;
    this.chain.setTransitions(this.weights.transitions);
    let loss = 0;
    for (const { ids, tags, copies } of sentences) {
      this.score(ids, tags.length);
      const end = (MARGIN + tags.length) * size;
      this.errors.fill(0, end, end + MARGIN * size);
      loss += this.chain.loss(
        this.emissions,
        MARGIN * size,
        tags.length,
        tags,
        this.errors,
        copies,
      );
      if (gradient) this.addGradient(ids, gradient);
    }
    if (gradient) this.chain.transitionGradient(gradient.subarray(this.weights.values.length));
    return loss;
  }

  /** Strict F1 on any sentences under the present weights. */
  f1(sentences: Sentence[]): number {
    const { tagSet } = this.reading;
    const viterbi = new Viterbi(tagSet, this.weights.transitions);
    let [correct, all] = [0, 0];
    for (const { ids, tags, copies } of sentences) {
      this.score(ids, tags.length);
      const best = new Uint16Array(tags.length);
      viterbi.decode(this.emissions, MARGIN * tagSet.size, tags.length, best, 0);
      const tokens = { starts: [...tags.keys()], ends: [...tags.keys()] };
      const spans = [tags, best].flatMap((path) => tagSet.spansOf(tokens, path));
      all += copies * spans.length;
      correct += copies * (spans.length - new Set(spans.map((span) => JSON.stringify(span))).size);
    }
    return (2 * correct) / (all || 1);
  }

  private score(ids: Int32Array, length: number): void {
    const { tagSet, features } = this.reading;
    const needed = (length + 2 * MARGIN) * tagSet.size;
    if (this.emissions.length < needed) {
      this.emissions = new Float32Array(2 * needed);
      this.errors = new Float32Array(2 * needed);
    }
    scoreTags(this.weights, ids, ids.length, features.windows.length, tagSet.size, this.emissions);
  }

  /** The transpose of `scoreTags`. */
  private addGradient(ids: Int32Array, gradient: Float64Array): void {
    const { errors } = this;
    const { starts, slots } = this.weights;
    const { size } = this.reading.tagSet;
    const width = this.reading.features.windows.length;
    for (let at = 0, row = 0; at < ids.length; row += size) {
      for (const stop = at + width; at < stop; at++) {
        const end = starts[ids[at] + 1];
        for (let w = starts[ids[at]]; w < end; w++) gradient[w] += errors[(row + slots[w]) | 0];
      }
    }
  }
}
