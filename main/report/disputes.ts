import { compareWork } from "../scoring/agreement.ts";
import type { Range, Span } from "../text/note.ts";
import { compareSpans, spanKey } from "../text/spans.ts";

/** A stretch of a note that two annotators marked differently, with the spans that only each has. */
export interface Dispute extends Range {
  sides: [Span[], Span[]];
}

export type Ruling = "first" | "second" | "both" | "neither";

const WORDS = 4;
/** In characters, where words are long or far apart. */
const REACH = 80;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function wordsIn(text: string): Intl.SegmentData[] {
  return [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike);
}

function without(spans: Span[], others: Span[]): Span[] {
  const keys = new Set(others.map(spanKey));
  return spans.filter((span) => !keys.has(spanKey(span)));
}

export function agreedOf(first: Span[], second: Span[]): Span[] {
  return compareWork(first, second).agreed;
}

/** In reading order. Differing spans that overlap are one dispute. */
export function disputesOf(first: Span[], second: Span[]): Dispute[] {
  const agreed = agreedOf(first, second);
  const differing = [first, second]
    .flatMap((spans, side) => without(spans, agreed).map((span) => ({ span, side })))
    .sort((a, b) => compareSpans(a.span, b.span));
  const disputes: Dispute[] = [];
  for (const { span, side } of differing) {
    const { start, end } = span;
    if (start >= (disputes.at(-1)?.end ?? 0)) disputes.push({ start, end, sides: [[], []] });
    const dispute = disputes.at(-1)!;
    dispute.end = Math.max(dispute.end, end);
    dispute.sides[side].push(span);
  }
  return disputes;
}

/** Those that give different gold. One span cannot be kept with two sets of qualifiers. */
export function rulingsFor({ sides: [first, second] }: Dispute): Ruling[] {
  if (first.length === 0 || second.length === 0) return ["first", "second"];
  const clashes = without(first, second).length < first.length;
  return clashes ? ["first", "second", "neither"] : ["first", "second", "both", "neither"];
}

/** The gold keeps what was turned down too, so that "no span" differs from "not decided". */
export function outcomeOf(
  { sides: [first, second] }: Dispute,
  ruling: Ruling,
): { spans: Span[]; rejected: Span[] } {
  const spans = { first, second, both: [...first, ...second], neither: [] }[ruling];
  return { spans, rejected: without([...first, ...without(second, first)], spans) };
}

/** The ruling that the gold's work on the note amounts to, if any. */
export function rulingIn(
  gold: { spans: Span[]; rejected: Span[] },
  dispute: Dispute,
): Ruling | undefined {
  return rulingsFor(dispute).find((ruling) => {
    const { spans, rejected } = outcomeOf(dispute, ruling);
    return (
      agreedOf(spans, gold.spans).length === spans.length &&
      without(rejected, gold.rejected).length === 0 &&
      without(rejected, gold.spans).length === rejected.length
    );
  });
}

/** The dispute with a few whole words on each side. */
export function surroundingsOf(text: string, { start, end }: Range): Range {
  const from = Math.max(0, start - REACH);
  const before = wordsIn(text.slice(from, start)).at(-WORDS);
  const after = wordsIn(text.slice(end, end + REACH)).at(WORDS - 1);
  return {
    start: from + (before?.index ?? 0),
    end: Math.min(text.length, end + (after ? after.index + after.segment.length : REACH)),
  };
}
