import { offsetsOf } from "../text/code-points.ts";
import type { Note, Span } from "../text/note.ts";
import { QUALIFIERS } from "../text/qualifier-names.ts";
import { sentenceEnds } from "../text/sentences.ts";
import { flatten, tidySpans } from "../text/spans.ts";
import { spansToTags } from "../text/tag-schemes.ts";
import { splitTokens, tokenize, type Tokens } from "../text/tokens.ts";
import { DOCUMENT_MARK, NO_QUALIFIERS } from "./conll-layout.ts";
import type { ConllColumn, WriteCounts, WriteOptions } from "./format.ts";
import { escapeSpaces } from "./space-escapes.ts";

const [LINE_FEED, SPACE] = [10, 32];

function writable(text: string, spans: Span[], counts: WriteCounts): Span[] {
  const tidy = tidySpans(text, spans);
  const flat = flatten(tidy);
  const whole = new Set(flat);
  counts.spans += flat.length;
  counts.lost += tidy.filter((span) => !whole.has(span)).length;
  return flat.map(({ start, end, category, qualifiers }) => ({
    start,
    end,
    category: escapeSpaces(category),
    qualifiers,
  }));
}

/** For each token, its span's qualifiers, such as `negated|historical`. */
function qualifierCells(spans: Span[], { starts }: Tokens): string[] {
  let next = 0;
  return starts.map((start) => {
    while (spans[next]?.end <= start) next++;
    const qualifiers = spans[next]?.start <= start && spans[next].qualifiers;
    return (
      (qualifiers && QUALIFIERS.filter((name) => qualifiers[name] === true).join("|")) ||
      NO_QUALIFIERS
    );
  });
}

/** The cells between each token and its tags, a list for each column. */
function furtherCells(
  note: Note,
  spans: Span[],
  tokens: Tokens,
  columns: ConllColumn[],
): string[][] {
  const cells: string[][] = [];
  if (columns.includes("id")) cells.push(Array(tokens.starts.length).fill(escapeSpaces(note.id)));
  if (columns.includes("offsets")) {
    const { toCodePoints } = offsetsOf(note.text);
    const cell = (offset: number): string => String(toCodePoints(offset));
    cells.push(tokens.starts.map(cell), tokens.ends.map(cell));
  }
  if (columns.includes("qualifiers")) cells.push(qualifierCells(spans, tokens));
  return cells;
}

/** The tokens that a sentence break follows. None falls inside a span of any layer. */
function breaksAfter(text: string, tokens: Tokens, layers: Span[][]): Set<number> {
  let lasts = sentenceEnds(text, tokens).map((end) => end - 1);
  for (const spans of layers) {
    let next = 0;
    lasts = lasts.filter((last) => {
      while (next < spans.length && spans[next].end <= tokens.ends[last]) next++;
      return next === spans.length || spans[next].start >= tokens.ends[last];
    });
  }
  return new Set(lasts);
}

let units = new Uint16Array(1 << 16);

/** Copies characters, as joining so many tiny strings takes several times as long. */
function linesOf(
  text: string,
  { starts, ends }: Tokens,
  columns: string[][],
  breaks: Set<number>,
): string {
  let size = 0;
  const add = (source: string, start: number, end: number, after: number): void => {
    if (size + end - start + 2 > units.length) {
      const filled = units;
      (units = new Uint16Array(2 * (size + end - start + 2))).set(filled);
    }
    for (let at = start; at < end; at++) units[size++] = source.charCodeAt(at);
    units[size++] = after;
  };
  for (let i = 0; i < starts.length; i++) {
    add(text, starts[i], ends[i], SPACE);
    for (const cells of columns) add(cells[i], 0, cells[i].length, SPACE);
    units[size - 1] = LINE_FEED;
    if (breaks.has(i)) units[size++] = LINE_FEED;
  }
  return Buffer.from(units.buffer, 0, 2 * size).toString("utf16le");
}

/**
 * A line for each token, with a tag for each layer, and a blank line after each sentence.
 * Qualifiers are those of the last layer.
 */
export function conllNote(
  note: Note,
  layers: Span[][],
  { scheme, columns: wanted = [], documentMarks = true }: WriteOptions,
  counts: WriteCounts,
): string {
  const { text } = note;
  const flat = layers.map((spans) => writable(text, spans, counts));
  const own = flat.at(-1)!;
  if (!wanted.includes("qualifiers")) {
    counts.negated =
      (counts.negated ?? 0) + own.filter((span) => span.qualifiers?.negated === true).length;
  }
  const edges: number[] = [];
  for (const spans of flat) for (const { start, end } of spans) edges.push(start, end);
  const tokens = splitTokens(tokenize(text), edges);
  const columns = [
    ...furtherCells(note, own, tokens, wanted),
    ...flat.map((spans) => spansToTags(spans, tokens, scheme)),
  ];
  const breaks = breaksAfter(text, tokens, flat);
  // spaCy knows only CoNLL-2003's mark in full; conlleval wants as many columns as other lines have.
  const mark = layers.length === 1 ? " -X- O O" : " O".repeat(columns.length);
  const opening = documentMarks ? `${DOCUMENT_MARK}${mark}\n\n` : "";
  return opening + linesOf(text, tokens, columns, breaks);
}
