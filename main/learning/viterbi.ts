import type { Transitions } from "./chain.ts";
import { expMinus } from "./exp.ts";
import { OUTSIDE, type Tags, type TagSet } from "./tag-set.ts";

/** Confidences leave out a transition if its best path scores this far below the best of all. */
const BEAM = 8;

/** The best legal tags of a sentence under a linear-chain CRF. Arguments are as for `Chain`. */
export class Viterbi {
  private readonly size: number;
  private readonly scores: Float64Array;
  private readonly openers: Int32Array;
  private readonly closers: Int32Array;
  private readonly inner: Int32Array;
  private readonly innerBegins: Int32Array;
  /** For each tag and for the end, the tags that may come before it. */
  private readonly sources: Int32Array[];
  private readonly opens: Uint8Array;
  /** `lead[a * size + b]`: the most that closer `b` can gain on closer `a` in one transition. */
  private readonly lead: Float64Array;
  /** The score of the best path to each tag of each token. */
  private best = new Float64Array(0);
  /** For each token, the one closer that all openers of the next token follow; else -1. */
  private leaders = new Int32Array(0);
  /** The transitions within the beam, last token first: their tags, and their probabilities. */
  private edgeTags = new Uint16Array(0);
  private edgeWeights = new Float64Array(0);
  private edgeEnds = new Int32Array(0);
  /** Two rows each, for one token and the next. */
  private readonly live: Int32Array;
  private readonly loss: Float64Array;
  private readonly mass: Float64Array;

  constructor(tagSet: TagSet, transitions: Transitions) {
    const size = (this.size = tagSet.size);
    const scores = (this.scores = Float64Array.from(transitions));
    this.openers = tagSet.where((tag) => tagSet.canStart(tag));
    this.closers = tagSet.where((tag) => tagSet.canEnd(tag));
    this.inner = tagSet.where((tag) => !tagSet.canStart(tag));
    this.innerBegins = this.inner.map((tag) => tagSet.begin(tagSet.categoryOf(tag)));
    this.opens = Uint8Array.from({ length: size + 1 }, (_, tag) => Number(tagSet.canStart(tag)));
    this.sources = Array.from({ length: size + 1 }, (_, tag) =>
      tag === size ? this.closers : tagSet.where((previous) => tagSet.canFollow(previous, tag)),
    );
    this.lead = Float64Array.from({ length: size * size }, (_, i) => {
      const [a, b] = [Math.floor(i / size) * (size + 1), (i % size) * (size + 1)];
      return this.openers.reduce(
        (most, to) => Math.max(most, scores[b + to] - scores[a + to]),
        -Infinity,
      );
    });
    this.live = new Int32Array(2 * (size + 1));
    this.loss = new Float64Array(2 * (size + 1));
    this.mass = new Float64Array(2 * (size + 1));
  }

  /**
   * Writes the tags from `tags[at]` on. If `confidences` is given, each span's probability, to
   * about 0.01, goes there at the index of its first token.
   */
  decode(
    emissions: Float32Array,
    offset: number,
    length: number,
    tags: Tags,
    at: number,
    confidences?: Float32Array,
  ): void {
    if (length === 0) return;
    this.forward(emissions, offset, length);
    const found = this.backtrack(length, tags, at);
    if (!found || !confidences) return;
    this.findEdges(length);
    this.weighSpans(length, tags, at, confidences);
  }

  private forward(emissions: Float32Array, offset: number, length: number): void {
    const { size, scores, openers, closers, inner, innerBegins, lead } = this;
    if (this.leaders.length < length) {
      this.best = new Float64Array(2 * length * size);
      this.leaders = new Int32Array(2 * length);
      this.edgeEnds = new Int32Array(2 * length + 1);
    }
    const { best, leaders } = this;
    leaders[length - 1] = -1;
    const stride = size + 1;
    for (let tag = 0; tag < size; tag++) {
      best[tag] = this.opens[tag]
        ? scores[size * stride + tag] + emissions[offset + tag]
        : -Infinity;
    }
    for (let t = 0; t + 1 < length; t++) {
      const before = t * size;
      const row = before + size;
      const scored = offset + row;
      let leader = 0;
      let top = best[before];
      for (let c = 1; c < closers.length; c++) {
        const score = best[(before + closers[c]) | 0];
        if (score <= top) continue;
        top = score;
        leader = closers[c];
      }
      leaders[t] = leader;
      const from = leader * stride;
      for (let o = 0; o < openers.length; o++) {
        const tag = openers[o];
        best[(row + tag) | 0] = top + scores[(from + tag) | 0] + emissions[(scored + tag) | 0];
      }
      const leads = leader * size;
      for (let c = 0; c < closers.length; c++) {
        const rival = closers[c];
        const score = best[(before + rival) | 0];
        // Nearly always true, which makes a token cost time linear in the number of tags.
        if (score + lead[(leads + rival) | 0] <= top) continue;
        leaders[t] = -1;
        for (let o = 0; o < openers.length; o++) {
          const tag = openers[o];
          const through = score + scores[rival * stride + tag] + emissions[scored + tag];
          if (through > best[row + tag]) best[row + tag] = through;
        }
      }
      for (let i = 0; i < inner.length; i++) {
        const tag = inner[i];
        const begin = innerBegins[i];
        const pair = (Math.imul(begin, stride) + tag) | 0;
        const a = best[(before + begin) | 0] + scores[pair];
        const b = best[(before + begin + 1) | 0] + scores[(pair + stride) | 0];
        best[(row + tag) | 0] = (a > b ? a : b) + emissions[(scored + tag) | 0];
      }
    }
  }

  /** Finds each step again, which is cheaper than storing one for every tag. True if any is not O. */
  private backtrack(length: number, tags: Tags, at: number): boolean {
    let any = OUTSIDE;
    for (let t = length - 1, tag = this.size; t >= 0; t--) {
      any |= tags[at + t] = tag = this.bestSource(t, tag);
    }
    return any !== OUTSIDE;
  }

  private bestSource(t: number, tag: number): number {
    if (this.opens[tag] && this.leaders[t] >= 0) return this.leaders[t];
    const { best, scores } = this;
    const row = t * this.size;
    const stride = this.size + 1;
    const sources = this.sources[tag];
    let winner = sources[0];
    let top = -Infinity;
    for (let s = 0; s < sources.length; s++) {
      const score = best[row + sources[s]] + scores[sources[s] * stride + tag];
      if (score > top) {
        top = score;
        winner = sources[s];
      }
    }
    return winner;
  }

  /**
   * The backward pass of forward-backward, over the beam alone. A transition costs what it loses
   * against the best way into its tag; these costs add up to a path's distance from the best path.
   * Each edge is left with the probability of its second tag given its first.
   */
  private findEdges(length: number): void {
    const { size, best, scores, live, loss, mass } = this;
    const stride = size + 1;
    let [here, next, liveCount, edges] = [0, stride, 1, 0];
    loss.fill(Infinity);
    live[next] = size;
    loss[next + size] = 0;
    mass[next + size] = 1;
    this.edgeEnds[length] = 0;
    for (let t = length - 1; t >= 0; t--) {
      this.reserve(edges + liveCount * size);
      const { edgeTags, edgeWeights } = this;
      const row = t * size;
      const firstEdge = edges;
      let count = 0;
      for (let l = 0; l < liveCount; l++) {
        const tag = live[next + l];
        const sources = this.sources[tag];
        const winner = this.bestSource(t, tag);
        const top = best[row + winner] + scores[winner * stride + tag];
        const lost = loss[next + tag];
        loss[next + tag] = Infinity;
        for (let s = 0; s < sources.length; s++) {
          const source = sources[s];
          const cost =
            top - (best[(row + source) | 0] + scores[(Math.imul(source, stride) + tag) | 0]);
          if (!(lost + cost < BEAM)) continue;
          if (loss[here + source] === Infinity) mass[here + (live[here + count++] = source)] = 0;
          if (lost + cost < loss[here + source]) loss[here + source] = lost + cost;
          mass[here + source] += edgeWeights[edges] = expMinus(cost) * mass[next + tag];
          edgeTags[2 * edges] = source;
          edgeTags[2 * edges++ + 1] = tag;
        }
      }
      let sum = 0;
      for (let e = firstEdge; e < edges; e++) {
        sum += edgeWeights[e];
        edgeWeights[e] /= mass[here + edgeTags[2 * e]];
      }
      for (let l = 0; l < count; l++) mass[here + live[here + l]] /= sum;
      this.edgeEnds[t] = edges;
      liveCount = count;
      next = here;
      here = stride - here;
    }
    // What remains is the distribution of the first tag, which `weighSpans` expects in the first row.
    for (let tag = 0; tag < size; tag++) mass[tag] = loss[next + tag] < BEAM ? mass[next + tag] : 0;
  }

  private reserve(edges: number): void {
    if (edges <= this.edgeWeights.length) return;
    const { edgeTags, edgeWeights } = this;
    (this.edgeTags = new Uint16Array(4 * edges)).set(edgeTags);
    (this.edgeWeights = new Float64Array(2 * edges)).set(edgeWeights);
  }

  /** P(span) = P(its first tag) × P(each next tag, given the last) × P(no continuation). */
  private weighSpans(length: number, tags: Tags, at: number, confidences: Float32Array): void {
    const { size, mass, opens, edgeTags, edgeWeights, edgeEnds } = this;
    const stride = size + 1;
    let [here, first, probability] = [0, 0, 0];
    for (let t = 0; t < length; t++) {
      const next = stride - here;
      const tag = tags[at + t];
      const following = t + 1 < length ? tags[at + t + 1] : OUTSIDE;
      if (opens[tag]) probability = mass[here + tags[at + (first = t)]];
      let onward = 0;
      for (let e = edgeEnds[t + 1]; e < edgeEnds[t]; e++) mass[next + edgeTags[2 * e + 1]] = 0;
      for (let e = edgeEnds[t + 1]; e < edgeEnds[t]; e++) {
        const from = edgeTags[2 * e];
        const to = edgeTags[2 * e + 1];
        mass[next + to] += mass[here + from] * edgeWeights[e];
        if (from === tag && (opens[following] ? opens[to] : to === following))
          onward += edgeWeights[e];
      }
      confidences[at + first] = probability *= onward;
      here = next;
    }
  }
}
