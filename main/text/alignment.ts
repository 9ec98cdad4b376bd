import { kindOf, SPACE } from "./characters.ts";
import { countBelow } from "./code-points.ts";
import type { AnnotatedNote, Span } from "./note.ts";
import { moveSpan, tidySpans } from "./spans.ts";

function inkOffsets(text: string): number[] {
  const offsets: number[] = [];
  for (let i = 0; i < text.length; i++) if (kindOf(text.charCodeAt(i)) !== SPACE) offsets.push(i);
  return offsets;
}

/** What is left of a text after a trip through CoNLL. */
export function withoutSpace(text: string): string {
  return inkOffsets(text)
    .map((i) => text[i])
    .join("");
}

/** A note's spans on another text, or nothing if the two differ in more than white space. */
export function alignSpans(note: AnnotatedNote, text: string): Span[] | undefined {
  if (note.text === text) return note.spans;
  const from = inkOffsets(note.text);
  const to = inkOffsets(text);
  if (from.length !== to.length || from.some((at, i) => note.text[at] !== text[to[i]])) {
    return undefined;
  }
  const start = (offset: number): number => to[countBelow(from, offset)];
  const end = (offset: number): number => to[countBelow(from, offset) - 1] + 1;
  return tidySpans(note.text, note.spans).map((span) => moveSpan(span, start, end));
}
