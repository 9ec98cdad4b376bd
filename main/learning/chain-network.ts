import type { Provider } from "../neural/device.ts";
import type { Network, Weights } from "../neural/network.ts";
import type { Range, Span } from "../text/note.ts";
import type { Tokens } from "../text/tokens.ts";
import { Chain } from "./chain.ts";
import type { Batch } from "./lesson.ts";
import { damagedModel } from "./parts.ts";
import type { Tags, TagSet } from "./tag-set.ts";
import { joined, type Tagger } from "./tagger.ts";
import { Viterbi } from "./viterbi.ts";

/** A network whose output layer is a CRF: its transition scores live on the host. */
export function declareTransitions(net: Network, tagSet: TagSet, rate?: number): void {
  net.declare({ name: "transitions", rows: 1, columns: tagSet.transitionCount, spread: 0, rate });
}

export function transitionsIn(weights: Weights, tagSet: TagSet): Float32Array {
  if (weights.transitions?.length !== tagSet.transitionCount) throw damagedModel();
  return weights.transitions;
}

/** A sequence that starts at a row of the scores, with its tags, or the tags that each may have. */
export type Target = { row: number } & ({ tags: Tags } | { allowed: Uint8Array });

/** The sentence-level log-likelihood (Wu et al. 2015, equation 1), negated. */
export function chainLoss(
  tagSet: TagSet,
): (targets: Target[], weights: Weights) => NonNullable<Batch["loss"]> {
  const chain = new Chain(tagSet);
  const { size } = tagSet;
  return (targets, weights) => (scores, gradient, gradients) => {
    chain.setTransitions(weights.transitions);
    let loss = 0;
    for (const target of targets) {
      const at = target.row * size;
      loss +=
        "tags" in target
          ? chain.loss(scores, at, target.tags.length, target.tags, gradient)
          : chain.partialLoss(scores, at, target.allowed.length / size, target.allowed, gradient);
    }
    chain.transitionGradient(gradients.transitions);
    return loss;
  };
}

/** A note's tokens with a row of tag scores each, and where its sequences end. */
export interface ScoredNote {
  tokens: Tokens;
  scores: Float32Array;
  ends: number[];
}

export interface Scorer<Scored extends ScoredNote = ScoredNote> {
  score: (texts: string[]) => Promise<Scored[]>;
  /** Has the last word on a note's spans. */
  revise?: (spans: Span[], note: Scored) => Span[];
  close: () => Promise<void>;
}

export function chainTagger<Scored extends ScoredNote>(
  { score, revise, close }: Scorer<Scored>,
  tagSet: TagSet,
  transitions: Float32Array,
  provider: Provider,
): Tagger {
  const viterbi = new Viterbi(tagSet, transitions);
  const chain = new Chain(tagSet, transitions);
  const { size } = tagSet;
  let [tags, confidences] = [new Uint16Array(0), new Float32Array(0)];

  function decode(note: Scored): Span[] {
    const { tokens, scores, ends } = note;
    if (tags.length < tokens.starts.length) {
      tags = new Uint16Array(2 * tokens.starts.length);
      confidences = new Float32Array(tags.length);
    }
    let first = 0;
    for (const end of ends) {
      viterbi.decode(scores, first * size, end - first, tags, first, confidences);
      first = end;
    }
    const spans = tagSet.spansOf(tokens, tags, confidences);
    return revise ? revise(spans, note) : spans;
  }

  function classify({ tokens, scores, ends }: Scored, ranges: Range[]): Span[] {
    const marginals = new Float32Array(scores.length);
    ends.forEach((end, i) => {
      const first = ends[i - 1] ?? 0;
      chain.marginals(scores, first * size, end - first, marginals, first * size);
    });
    return tagSet.classify(tokens, marginals, ranges);
  }

  return {
    device: () => ({ provider }),
    tag: async (texts) => (await score(texts)).map(decode),
    classify: async (texts, ranges) =>
      (await score(texts)).map((note, i) => classify(note, ranges[i])),
    scores: async (texts) => joined((await score(texts)).map((note) => note.scores)),
    close,
  };
}
