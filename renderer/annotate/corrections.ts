import type { Change, Draft } from "../../main/api/types.ts";
import type { ShownSpan } from "../../main/report/span-layout.ts";
import { compareRanges, type Range, type Span } from "../../main/text/note.ts";
import { compareSpans, overlaps, rangeKey, spanKey } from "../../main/text/spans.ts";

export type Edit = Partial<Omit<Change, "layer" | "note">>;

export const partsOf = (span: Range & Pick<Span, "fragments">): Range[] =>
  span.fragments ?? [{ start: span.start, end: span.end }];

/** The span over these parts instead of its own. Parts that touch become one. */
export function over(span: Omit<ShownSpan, keyof Range>, parts: Range[]): Span {
  const joined: Range[] = [];
  for (const { start, end } of parts.toSorted(compareRanges)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  const { fragments: _, ...rest } = span;
  const whole = { ...rest, start: joined[0].start, end: joined.at(-1)!.end };
  return joined.length > 1 ? { ...whole, fragments: joined } : whole;
}

/** As the project stores it. */
export function plain({ suggested: _, ...span }: ShownSpan): Span {
  return span;
}

/** Those of `spans` that are not among `others`, in linear time. */
function without<Kept extends Span>(spans: Kept[], others: Span[]): Kept[] {
  if (others.length === 0) return spans;
  // Making a key for each of a long note's spans would take longer than the rest of an edit.
  const starts = new Set(others.map(({ start }) => start));
  const keys = new Set(others.map(spanKey));
  return spans.filter((span) => !starts.has(span.start) || !keys.has(spanKey(span)));
}

/** A reviewed note has none: a later model must not slip its spans into finished work. */
export function pendingOf(suggested: ShownSpan[], draft: Draft): ShownSpan[] {
  if (draft.done || suggested.length === 0) return [];
  return without(suggested, [...draft.spans, ...draft.rejected]);
}

/** The spans that it does not touch stay the same objects, so that they are not drawn again. */
export function applyChange(draft: Draft, change: Change): Draft {
  return {
    ...draft,
    done: change.done ?? draft.done,
    spans: without(draft.spans, change.remove).concat(change.add).sort(compareSpans),
    rejected: without(draft.rejected, change.unreject).concat(change.reject),
  };
}

/** What goes is rejected too, or the suggestion that it came from would be pending again. */
export function replacing(old: ShownSpan[], next?: ShownSpan): Edit {
  const add = next ? [plain(next)] : [];
  return {
    remove: old.filter(({ suggested }) => !suggested),
    reject: without(old, add).map(plain),
    add,
    unreject: add,
  };
}

/**
 * What a newly drawn span corrects: any span on its very text, and a suggestion of its category
 * that it overlaps, which had the wrong edges.
 */
export function correctedBy(next: Span, shown: ShownSpan[]): ShownSpan[] {
  return shown.filter(
    (span) =>
      overlaps(span, next) &&
      (rangeKey(span) === rangeKey(next) || (span.suggested && span.category === next.category)),
  );
}

/** Where two versions of a note's spans, both in reading order, first part. */
export function firstDifference(a: Span[], b: Span[]): Range | undefined {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.find((span, i) => JSON.stringify(span) !== JSON.stringify(shorter[i]));
}
