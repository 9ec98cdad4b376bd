import type { Note, Range, Span } from "../../text/note.ts";
import { compareSpans, spanKey, trimSpan } from "../../text/spans.ts";
import { BLANK_SPANS, report, type FindingKind } from "../findings.ts";
import type { FormatOptions } from "../format.ts";
import type { TextFile } from "../text-file.ts";
import { otherCountings, ownCounting, type Counting, type Unit } from "./countings.ts";
import { MISQUOTED, OUTSIDE, UNNAMED } from "./left-out.ts";

export type Details = Pick<Span, "qualifiers" | "codes" | "confidence">;

/** A span as another tool wrote it, not yet checked against the text. */
export interface Mark {
  /** In that tool's units and order. */
  ranges: Range[];
  category: string;
  quoted?: string;
  details?: Details;
  /** Such as "line 4". */
  where: string;
}

/** Counts something that is left out of the file being read. */
export type Tell = (kind: FindingKind, count?: number, where?: string) => void;

export function teller(file: Pick<TextFile, "shown">, options: FormatOptions): Tell {
  return (kind, count, where) => report(file, options, kind, count, where);
}

/** Tools differ in letter case and spacing, and Label Studio spells a line break as `\n`. */
function essence(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}\u200b]|\\n/gu, "")
    .toLowerCase();
}

function isQuoted(text: string, ranges: Range[], quoted: string): boolean {
  const fits = (parts: Range[], joints: string[]): boolean => {
    const length = parts.reduce((sum, { start, end }) => sum + end - start, 0);
    // Spares comparing a page with a word.
    if (length > 10 * quoted.length + 1000) return false;
    const pieces = parts.map(({ start, end }) => text.slice(start, end));
    const forms = joints.map((joint) => pieces.join(joint));
    return forms.includes(quoted) || forms.map(essence).includes(essence(quoted));
  };
  if (ranges.length === 1) return fits(ranges, [""]);
  const whole = { start: ranges[0].start, end: ranges.at(-1)!.end };
  return fits(ranges, [" ", " ... "]) || fits([whole], [""]);
}

function splitsPair(text: string, at: number): boolean {
  return at > 0 && text.codePointAt(at - 1)! > 0xffff;
}

/** A mark's ranges in UTF-16, or why it has none. */
function locate(text: string, mark: Mark, { at }: Counting): Range[] | FindingKind {
  const fits = (offset: number): boolean =>
    Number.isInteger(offset) && offset >= 0 && offset <= text.length && !splitsPair(text, offset);
  const ranges = mark.ranges.map(({ start, end }) => ({ start: at(start), end: at(end) }));
  const inside = ranges.every(({ start, end }) => fits(start) && fits(end) && start <= end);
  if (!inside || ranges.length === 0) return mark.quoted ? MISQUOTED : OUTSIDE;
  return !mark.quoted || isQuoted(text, ranges, mark.quoted) ? ranges : MISQUOTED;
}

interface Placing {
  counting: Counting;
  found: ReturnType<typeof locate>[];
  /** How many marks do not lie on what they quote. */
  misses: number;
}

/** In order and without overlap, as a span's fragments must be. */
function spanOver(ranges: Range[], { category, details }: Mark): Span {
  const parts: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = parts.at(-1);
    if (last && range.start < last.end) last.end = Math.max(last.end, range.end);
    else parts.push({ ...range });
  }
  const span = { start: parts[0].start, end: parts.at(-1)!.end, category: category.trim() };
  return { ...span, ...(parts.length > 1 && { fragments: parts }), ...details };
}

/** Where they disagree on a qualifier, the earliest holds. */
function together(same: Span[]): Span {
  if (same.length === 1) return same[0];
  const qualifiers = same.flatMap((span) => Object.entries(span.qualifiers ?? {})).reverse();
  const codes = new Set(same.flatMap((span) => span.codes ?? []));
  return {
    ...same[0],
    ...(qualifiers.length > 0 && { qualifiers: Object.fromEntries(qualifiers) }),
    ...(codes.size > 0 && { codes: [...codes] }),
  };
}

/** In order. Spans with the same range and category become one, with all that either says. */
export function merged(spans: Span[]): Span[] {
  return Array.from(Map.groupBy(spans, spanKey).values(), together).sort(compareSpans);
}

/**
 * The spans of marks on a text. If they do not all lie on what they quote, the counting under
 * which most do is taken for the whole note. A span is never moved alone by a search for its
 * words, which could find another mention. All that is moved or left out is told.
 */
export function place(text: string, marks: Mark[], unit: Unit, tell: Tell, marked = false): Span[] {
  const under = (counting: Counting): Placing => {
    const found = marks.map((mark) => locate(text, mark, counting));
    const misses = found.filter((each, i) => marks[i].quoted && !Array.isArray(each)).length;
    return { counting, found, misses };
  };
  const own = under(ownCounting(text, unit, marked));
  let best = own;
  for (const counting of own.misses > 0 ? otherCountings(text, unit, marked) : []) {
    const other = under(counting);
    if (other.misses < best.misses) best = other;
    if (best.misses === 0) break;
  }
  const spans: Span[] = [];
  for (const [i, mark] of marks.entries()) {
    const found = best.found[i];
    const span = Array.isArray(found) && trimSpan(text, spanOver(found, mark));
    if (!span) tell(Array.isArray(found) ? BLANK_SPANS : found, 1, mark.where);
    else if (span.category === "") tell(UNNAMED, 1, mark.where);
    else {
      spans.push(span);
      const moved = best !== own && JSON.stringify(found) !== JSON.stringify(own.found[i]);
      if (moved) tell(best.counting.finding!, 1, mark.where);
    }
  }
  return merged(spans);
}

/** For tools that keep a text file's byte-order mark, and count it. A note holds no such mark. */
export function placeInFileText(
  given: string,
  marks: Mark[],
  unit: Unit,
  tell: Tell,
): Required<Pick<Note, "text" | "spans">> {
  const marked = given[0] === "\ufeff";
  const text = marked ? given.slice(1) : given;
  return { text, spans: place(text, marks, unit, tell, marked) };
}

/** The note, with metadata and spans only where it has them. */
export function noteWith(id: string, text: string, meta: [string, string][], spans?: Span[]): Note {
  return {
    id,
    text,
    ...(meta.length > 0 && { meta: Object.fromEntries(meta) }),
    ...(spans && { spans }),
  };
}
