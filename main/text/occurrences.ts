import { DIGIT, kindOf, LETTER, MARK } from "./characters.ts";
import type { Range, Span } from "./note.ts";
import { findAll } from "./search.ts";
import { rangeKey } from "./spans.ts";

function isWordy(codePoint = 0): boolean {
  const kind = kindOf(codePoint);
  return kind === LETTER || kind === DIGIT || kind === MARK;
}

/** Whether an offset falls within a word. Scripts without spaces have no such places. */
function splitsWord(text: string, at: number): boolean {
  return isWordy(text.codePointAt(at - 1)) && isWordy(text.codePointAt(at));
}

export interface Marked {
  spans: Span[];
  rejected: Span[];
  suggested: Span[];
}

/** The places where a mention stands as whole words: those that are free, and how many are not. */
export function occurrencesIn(
  text: string,
  mention: string,
  { spans, rejected, suggested }: Marked,
): { free: Range[]; skipped: number } {
  const hits = findAll(text, mention).filter(
    ({ start, end }) => !splitsWord(text, start) && !splitsWord(text, end),
  );
  if (hits.length === 0) return { free: [], skipped: 0 };
  const refused = new Set(rejected.map(rangeKey));
  const places = new Set(hits.map(rangeKey));
  // A suggestion for the very same words is what marking them settles.
  const pending = suggested.filter(
    (span) => !refused.has(rangeKey(span)) && !places.has(rangeKey(span)),
  );
  const taken = new Uint8Array(text.length);
  for (const { start, end } of [...spans, ...pending].flatMap((span) => span.fragments ?? [span]))
    taken.fill(1, start, end);
  const free = hits.filter(
    (hit) => !refused.has(rangeKey(hit)) && !taken.subarray(hit.start, hit.end).includes(1),
  );
  return { free, skipped: hits.length - free.length };
}
