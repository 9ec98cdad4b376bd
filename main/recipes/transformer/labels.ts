import { rounded, TagSet, tokensIn } from "../../learning/tag-set.ts";
import type { Range, Span } from "../../text/note.ts";
import { isTag, OUTSIDE, tagsToSpans } from "../../text/tag-schemes.ts";
import type { ScoredText, ScoredWords } from "./scorer.ts";

/** The labels that training scripts give to marks, padding and later pieces of a word. */
const NO_ENTITY = /^(?:[Oo0X]|PAD|\[[A-Z]+\]|<\/?[a-z]+>)$/;

/** A config's label as a tag. A label without a prefix joins its neighbours, as in transformers. */
export function tagOf(label: string): string {
  if (NO_ENTITY.test(label)) return OUTSIDE;
  const prefixed = label
    .replace(/^[bi](?=[-_].)/, (prefix) => prefix.toUpperCase())
    .replace(/^(?![BIESLUM][-_])(.+)-([BIES])$/, "$2-$1");
  return isTag(prefixed) ? prefixed : `I-${label}`;
}

function categoryOf(tag: string): string | undefined {
  return tagsToSpans([tag], { starts: [0], ends: [1] }).at(0)?.category;
}

export function categoriesIn(labels: string[]): string[] {
  return [...new Set(labels.flatMap((label) => categoryOf(tagOf(label)) ?? []))].sort();
}

function softmax(scores: Float32Array): Float32Array {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / sum);
}

/** Reads a folder's own labels as transformers' pipeline does with the strategy "first". */
export class Labels {
  readonly #tags: string[];
  readonly #tagSet: TagSet;
  /** For each label, a tag of its category in the tag set. */
  readonly #columns: number[];

  constructor(labels: string[]) {
    const categories = categoriesIn(labels);
    this.#tags = labels.map(tagOf);
    this.#tagSet = new TagSet(categories, "BIO");
    this.#columns = this.#tags.map((tag) =>
      tag === OUTSIDE ? 0 : this.#tagSet.begin(categories.indexOf(categoryOf(tag)!)),
    );
  }

  #probabilities({ tokens, scores }: ScoredWords): Float32Array[] {
    const { length } = this.#tags;
    return tokens.starts.map((_, i) => softmax(scores.subarray(i * length, (i + 1) * length)));
  }

  /** Each word has its likeliest label. A span's confidence is the mean over its words. */
  #spansIn(note: ScoredWords): Span[] {
    const rows = this.#probabilities(note);
    const best = rows.map((row) => Math.max(...row));
    const tags = rows.map((row, i) => this.#tags[row.indexOf(best[i])] ?? OUTSIDE);
    return tagsToSpans(tags, note.tokens).map((span) => {
      const { start, end } = tokensIn(note.tokens, span);
      const sum = best.slice(start, end).reduce((a, b) => a + b);
      return { ...span, confidence: rounded(sum / (end - start)) };
    });
  }

  /** Where the spans of two windows overlap, the longer stays, or else the surer. */
  spansOf({ windows }: ScoredText): Span[] {
    const merit = ({ start, end, confidence }: Span): number => end - start + confidence! / 2;
    const found = windows.flatMap((window) => this.#spansIn(window));
    const kept: Span[] = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
      const last = kept.at(-1);
      if (!last || span.start >= last.end) kept.push(span);
      else if (merit(span) > merit(last)) kept[kept.length - 1] = span;
    }
    return kept;
  }

  classify(note: ScoredWords, ranges: Range[]): Span[] {
    const { size } = this.#tagSet;
    const marginals = new Float32Array(note.tokens.starts.length * size);
    this.#probabilities(note).forEach((row, word) =>
      row.forEach((share, label) => (marginals[word * size + this.#columns[label]] += share)),
    );
    return this.#tagSet.classify(note.tokens, marginals, ranges);
  }
}
