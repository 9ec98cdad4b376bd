import { z } from "zod";
import { Chain } from "../../learning/chain.ts";
import { jsonPart, readJson, type Parts } from "../../learning/parts.ts";
import { TagSet } from "../../learning/tag-set.ts";
import { Viterbi } from "../../learning/viterbi.ts";
import type { Range, Span } from "../../text/note.ts";
import { sentenceEnds } from "../../text/sentences.ts";
import { splitTokens, tokenize, type Tokens } from "../../text/tokens.ts";
import { Features } from "./features.ts";
import type { Reading } from "./sentences.ts";
import { MARGIN, scoreTags, weightParts, weightsIn, type Weights } from "./weights.ts";

const PART = "crf.json";
const LAYOUT = z.object({
  categories: z.array(z.string()),
  unspaced: z.boolean(),
  affixes: z.boolean(),
});
export type Layout = z.infer<typeof LAYOUT>;

export function readingOf({ categories, unspaced, affixes }: Layout): Reading {
  return { tagSet: new TagSet(categories, "BIO"), features: new Features(affixes), unspaced };
}

export function crfParts(layout: Layout, weights: Weights): Parts {
  return { [PART]: jsonPart(layout), ...weightParts(weights) };
}

/** Tags one text at a time with the parts of a `crf` model. */
export class CrfTagger {
  private readonly reading: Reading;
  private readonly weights: Weights;
  private readonly viterbi: Viterbi;
  private readonly chain: Chain;
  private emissions = new Float32Array(0);
  private tags = new Uint16Array(0);
  private confidences = new Float32Array(0);

  constructor(parts: Parts) {
    this.reading = readingOf(readJson(parts, PART, LAYOUT));
    const { tagSet } = this.reading;
    this.weights = weightsIn(parts, tagSet.transitionCount);
    this.viterbi = new Viterbi(tagSet, this.weights.transitions);
    this.chain = new Chain(tagSet, this.weights.transitions);
  }

  tag(text: string): Span[] {
    const { tagSet, unspaced } = this.reading;
    const tokens = tokenize(text, unspaced);
    if (this.tags.length < tokens.starts.length) {
      this.tags = new Uint16Array(2 * tokens.starts.length);
      this.confidences = new Float32Array(2 * tokens.starts.length);
    }
    const { tags, confidences } = this;
    this.scoreSentences(text, tokens, (first, length) => {
      this.viterbi.decode(this.emissions, MARGIN * tagSet.size, length, tags, first, confidences);
    });
    return tagSet.spansOf(tokens, tags, confidences);
  }

  classify(text: string, ranges: Range[]): Span[] {
    const { tagSet, unspaced } = this.reading;
    const tokens = splitTokens(
      tokenize(text, unspaced),
      ranges.flatMap(({ start, end }) => [start, end]),
    );
    const marginals = new Float32Array(tokens.starts.length * tagSet.size);
    this.scoreSentences(text, tokens, (first, length) => {
      this.chain.marginals(
        this.emissions,
        MARGIN * tagSet.size,
        length,
        marginals,
        first * tagSet.size,
      );
    });
    return tagSet.classify(tokens, marginals, ranges);
  }

  /** Calls `use` with each sentence's place among the tokens, while `emissions` holds its scores. */
  private scoreSentences(
    text: string,
    tokens: Tokens,
    use: (first: number, length: number) => void,
  ): void {
    const { tagSet, features } = this.reading;
    const { index } = this.weights;
    let first = 0;
    for (const end of sentenceEnds(text, tokens)) {
      const count = features.extract(text, tokens, first, end);
      const ids = features.keys;
      for (let i = 0; i < count; i++) ids[i] = index.idOf(ids[i]);
      const needed = (end - first + 2 * MARGIN) * tagSet.size;
      if (this.emissions.length < needed) this.emissions = new Float32Array(2 * needed);
      scoreTags(this.weights, ids, count, features.windows.length, tagSet.size, this.emissions);
      use(first, end - first);
      first = end;
    }
  }
}
