import { kindOf, SPACE } from "./characters.ts";
import { compareRanges, type Range, type Span } from "./note.ts";

/** Reading order, then by category, so that no result depends on the order of its input. */
export function compareSpans(a: Span, b: Span): number {
  return compareRanges(a, b) || (a.category < b.category ? -1 : Number(a.category > b.category));
}

/** Equal for two spans exactly when they cover the same characters in the same fragments. */
export function rangeKey(span: Range & Pick<Span, "fragments">): string {
  if (!span.fragments) return `${span.start}-${span.end}`;
  return span.fragments.map(rangeKey).join(",");
}

/** Equal for two spans exactly when they have the same range and category. */
export function spanKey(span: Span): string {
  return `${rangeKey(span)} ${span.category}`;
}

/** Whether they share a character. The gap in a discontinuous span is no part of it. */
export function overlaps(a: Span, b: Span): boolean {
  if (a.end <= b.start || b.end <= a.start) return false;
  return (a.fragments ?? [a]).some((x) =>
    (b.fragments ?? [b]).some((y) => x.start < y.end && y.start < x.end),
  );
}

function withoutFragments(span: Span, range: Range): Span {
  const piece = { ...span, ...range };
  delete piece.fragments;
  return piece;
}

function pieces(span: Span): Span[] {
  return span.fragments?.map((range) => withoutFragments(span, range)) ?? [span];
}

/**
 * Spans that do not overlap, in order. Each fragment of a discontinuous span counts as a span of
 * its own. Where spans overlap the longest stays, then the earliest, then the first by category
 * name. A span that stays whole is the same object in the result.
 */
export function flatten(spans: readonly Span[]): Span[] {
  const whole = spans.some((span) => span.fragments) ? spans.flatMap(pieces) : spans;
  const sorted = whole.toSorted(compareSpans);
  if (sorted.every((span, i) => i === 0 || sorted[i - 1].end <= span.start)) return sorted;
  const taken = new Uint8Array(sorted.reduce((last, span) => Math.max(last, span.end), 0));
  const kept: Span[] = [];
  for (const span of sorted.sort((a, b) => b.end - b.start - (a.end - a.start))) {
    // Whatever is taken is at least as long, so it cannot lie strictly inside this span.
    if (taken[span.start] || taken[span.end - 1]) continue;
    taken.fill(1, span.start, span.end);
    kept.push(span);
  }
  return kept.sort(compareRanges);
}

function trimRange(text: string, { start, end }: Range): Range {
  while (start < end && kindOf(text.codePointAt(start)!) === SPACE) start++;
  while (start < end && kindOf(text.codePointAt(end - 1)!) === SPACE) end--;
  return { start, end };
}

/** The span without white space at its edges, or nothing if white space is all it holds. */
export function trimSpan(text: string, span: Span): Span | undefined {
  const ranges = (span.fragments ?? [span])
    .map((range) => trimRange(text, range))
    .filter(({ start, end }) => start < end);
  if (ranges.length === 0) return undefined;
  const { start } = ranges[0];
  const { end } = ranges[ranges.length - 1];
  if (ranges.length > 1) return { ...span, start, end, fragments: ranges };
  const unchanged = !span.fragments && start === span.start && end === span.end;
  return unchanged ? span : withoutFragments(span, { start, end });
}

/** In order, with the first of the spans that have the same range and category. */
export function collapseDuplicates(spans: readonly Span[]): Span[] {
  const sorted = spans.toSorted(compareSpans);
  if (sorted.every((span, i) => i === 0 || compareSpans(sorted[i - 1], span) !== 0)) return sorted;
  const seen = new Set<string>();
  return sorted.filter((span) => {
    const key = spanKey(span);
    return !seen.has(key) && seen.add(key);
  });
}

/** Spans as every reader gives them: trimmed, in order and without duplicates. */
export function tidySpans(text: string, spans: readonly Span[]): Span[] {
  return collapseDuplicates(spans.map((span) => trimSpan(text, span)).filter((span) => !!span));
}

/** The span with each of its offsets converted. */
export function moveSpan(
  span: Span,
  start: (offset: number) => number,
  end: (offset: number) => number = start,
): Span {
  const move = (range: Range): Range => ({ start: start(range.start), end: end(range.end) });
  const moved = { ...span, ...move(span) };
  if (span.fragments) moved.fragments = span.fragments.map(move);
  return moved;
}
