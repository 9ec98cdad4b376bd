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
  counts.spans += flat.length;
  if (tidy.some((span, i) => span !== flat[i])) {
    counts.lost += new Set(tidy).difference(new Set(flat)).size;
  }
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
function breaksAfter(text: string, tokens: Tokens, layers: Span[][]): number[] {
  let lasts = sentenceEnds(text, tokens).map((end) => end - 1);
  for (const spans of layers) {
    let next = 0;
    lasts = lasts.filter((last) => {
      while (next < spans.length && spans[next].end <= tokens.ends[last]) next++;
      return next === spans.length || spans[next].start >= tokens.ends[last];
    });
  }
  return lasts;
}

/** Reused, unless a note needs more. */
const usualRoom = Buffer.alloc(1 << 18);

/** Writes UTF-8, and returns where it ends. For a word of ASCII, a loop beats calling the encoder. */
function copy(source: string, start: number, end: number, bytes: Buffer, at: number): number {
  for (let i = start; i < end; i++) {
    const code = source.charCodeAt(i);
    if (code > 0x7f) return at + bytes.write(source.slice(i, end), at);
    bytes[at++] = code;
  }
  return at;
}

/** As bytes, since joining so many tiny strings takes several times as long. */
function linesOf(
  opening: string,
  text: string,
  { starts, ends }: Tokens,
  columns: string[][],
  breaks: number[],
): Buffer {
  let units = opening.length + text.length + starts.length;
  for (const cells of columns) for (const cell of cells) units += cell.length + 1;
  const bytes = 3 * units > usualRoom.length ? Buffer.alloc(3 * units) : usualRoom;
  let size = copy(opening, 0, opening.length, bytes, 0);
  for (let i = 0, sentence = 0; i < starts.length; i++) {
    size = copy(text, starts[i], ends[i], bytes, size);
    for (let column = 0; column < columns.length; column++) {
      const cell = columns[column][i];
      bytes[size] = SPACE;
      size = copy(cell, 0, cell.length, bytes, size + 1);
    }
    bytes[size++] = LINE_FEED;
    if (i !== breaks[sentence]) continue;
    bytes[size++] = LINE_FEED;
    sentence++;
  }
  return Buffer.from(bytes.subarray(0, size));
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
): Buffer {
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
  return linesOf(opening, text, tokens, columns, breaks);
}
