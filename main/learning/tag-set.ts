import { countBelow } from "../text/code-points.ts";
import type { Range, Span } from "../text/note.ts";
import { sentenceEnds } from "../text/sentences.ts";
import { flatten } from "../text/spans.ts";
import type { Tokens } from "../text/tokens.ts";

export type Scheme = "BIO" | "BIOES";
export type Tags = Uint16Array;

export const OUTSIDE = 0;

/** Tag 0 is O. Then come B and I, or B, I, E and S, of each category in turn. */
export class TagSet {
  readonly categories: string[];
  readonly scheme: Scheme;
  readonly size: number;
  readonly perCategory: number;
  /**
   * The transition from `a` to `b` has the score `transitions[a * (size + 1) + b]`.
   * There, the tag `size` stands for the start and the end of the sentence.
   */
  readonly transitionCount: number;

  constructor(categories: string[], scheme: Scheme) {
    this.categories = categories;
    this.scheme = scheme;
    this.perCategory = scheme === "BIO" ? 2 : 4;
    this.size = 1 + categories.length * this.perCategory;
    this.transitionCount = (this.size + 1) ** 2;
  }

  /** The index of a tag's category; -1 for O. */
  categoryOf(tag: number): number {
    return Math.floor((tag - 1) / this.perCategory);
  }

  /** The B tag of the category with this index. */
  begin(category: number): number {
    return 1 + category * this.perCategory;
  }

  /** O, B and S. The others continue a span, and follow only the B or I of their category. */
  canStart(tag: number): boolean {
    const role = (tag - 1) % this.perCategory;
    return role !== 1 && role !== 2;
  }

  canEnd(tag: number): boolean {
    return this.scheme === "BIO" || tag === OUTSIDE || (tag - 1) % 4 >= 2;
  }

  canFollow(previous: number, tag: number): boolean {
    if (this.canStart(tag)) return this.canEnd(previous);
    const begin = this.begin(this.categoryOf(tag));
    return previous === begin || previous === begin + 1;
  }

  where(test: (tag: number) => boolean): Int32Array {
    return Int32Array.from({ length: this.size }, (_, tag) => tag).filter(test);
  }

  /** A span takes every token that it touches and that an earlier span has not taken. */
  tagsOf(tokens: Tokens, spans: Span[]): Tags {
    const tags = new Uint16Array(tokens.starts.length);
    let free = 0;
    for (const span of flatten(spans)) {
      const category = this.categories.indexOf(span.category);
      const touched = tokensIn(tokens, span);
      const first = Math.max(touched.start, free);
      if (category < 0 || first >= touched.end) continue;
      free = touched.end;
      const begin = this.begin(category);
      tags.fill(begin + 1, first, free)[first] = begin;
      if (this.scheme === "BIOES") tags[free - 1] = begin + (free - first > 1 ? 2 : 3);
    }
    return tags;
  }

  /** The spans of legal tags. A span's confidence is the one at its first token. */
  spansOf({ starts, ends }: Tokens, tags: Tags, confidences?: Float32Array): Span[] {
    const spans: Span[] = [];
    for (let i = 0; i < starts.length; i++) {
      if (tags[i] === OUTSIDE) continue;
      const first = i;
      while (i + 1 < starts.length && !this.canStart(tags[i + 1])) i++;
      const [start, end] = [starts[first], ends[i]];
      const category = this.categories[this.categoryOf(tags[first])];
      spans.push(
        confidences
          ? { start, end, category, confidence: rounded(confidences[first]) }
          : { start, end, category },
      );
    }
    return spans;
  }

  /** As `sentenceEnds`, but never inside a span, so that each sentence's tags are legal. */
  sentenceEnds(text: string, tokens: Tokens, tags: Tags): number[] {
    return sentenceEnds(text, tokens).filter((end) => this.canStart(tags[end] ?? OUTSIDE));
  }

  /**
   * For each range that holds a token, the category with the most probability over its tokens.
   * `marginals` has a row of tag probabilities for each token.
   */
  classify(tokens: Tokens, marginals: Float32Array, ranges: Range[]): Span[] {
    return ranges.flatMap(({ start, end }) => {
      const touched = tokensIn(tokens, { start, end });
      const mass = this.categories.map(() => 0);
      for (let i = touched.start; i < touched.end; i++) {
        for (let tag = 1; tag < this.size; tag++) {
          mass[this.categoryOf(tag)] += marginals[i * this.size + tag];
        }
      }
      const most = Math.max(...mass);
      if (!(most > 0)) return [];
      const confidence = rounded(most / mass.reduce((sum, value) => sum + value));
      return [{ start, end, category: this.categories[mass.indexOf(most)], confidence }];
    });
  }
}

export function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

/** The tokens that a range of text touches, as a range of token indices. */
export function tokensIn({ starts, ends }: Tokens, { start, end }: Range): Range {
  return { start: countBelow(ends, start + 1), end: countBelow(starts, end) };
}
