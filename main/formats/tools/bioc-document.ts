import { countBelow, offsetsOf, type Offsets } from "../../text/code-points.ts";
import type { Note, Range, Span } from "../../text/note.ts";
import { moveSpan } from "../../text/spans.ts";
import { LIMITS } from "../limits.ts";
import { detailsOf } from "./attributes.ts";
import { CODE_KEY, CONTROLS_KEY, restoreControls, UNREAD_KEY } from "./bioc-writer.ts";
import { NOT_SPANS, RELATIONS } from "./left-out.ts";
import { merged, noteWith, place, type Mark, type Tell } from "./marks.ts";

/** A wider gap between passages stands for text that was cut out, and is not filled in. */
const WIDEST_GAP = 1000;

interface BiocAnnotation {
  infons: [string, string][];
  ranges: Range[];
  text?: string;
  where: string;
}

/** A document, a passage or a sentence, as both the XML and the JSON have it. */
export interface BiocPart {
  infons: [string, string][];
  offset: number;
  text?: string;
  annotations: BiocAnnotation[];
  relations: number;
  parts: BiocPart[];
}

/** A passage or sentence with text: its offset in the file, and its range in the note. */
interface Piece extends Range {
  offset: number;
  /** The offset in the file up to which a location lies in this piece. */
  reach: number;
  offsets: Offsets;
  marks: Mark[];
}

function markOf({ infons, ranges, text, where }: BiocAnnotation): Mark {
  const category = infons.find(([key]) => key === "type")?.[1] ?? "";
  const codes = infons.filter(([key]) => key.startsWith(CODE_KEY)).map(([, code]) => code);
  const rest = infons.filter(([key]) => key !== "type" && !key.startsWith(CODE_KEY));
  return { ranges, category, quoted: text, details: detailsOf(rest, codes), where };
}

/** Lays the passages out at their offsets. `loose` marks are not within their own passage. */
function layOut(document: BiocPart, tell: Tell): { text: string; pieces: Piece[]; loose: Mark[] } {
  const pieces: Piece[] = [];
  const loose: Mark[] = [];
  let [text, cursor, isParted] = ["", 0, true];
  const add = (own: string, given: number, filler: string): Piece => {
    const offset = Number.isNaN(given) ? cursor : given;
    const gap = offset - cursor;
    const isFilled = gap <= WIDEST_GAP && text.length <= LIMITS.noteCharacters;
    // Some writers count nothing between passages, whose words must not run together.
    if (gap !== 0 || (filler === "\n" && !isParted && /^\S/.test(own))) {
      text += isFilled ? filler.padEnd(gap) : filler;
    }
    const before = pieces.at(-1);
    if (before) before.reach = Math.max(cursor, offset);
    const offsets = offsetsOf(own);
    const range = { start: text.length, end: (text += own).length };
    pieces.push({ ...range, offset, reach: Infinity, offsets, marks: [] });
    cursor = offset + offsets.toCodePoints(own.length);
    isParted = /\s/.test(own.at(-1)!);
    return pieces.at(-1)!;
  };
  const visit = (part: BiocPart, filler: string, outer?: Piece): void => {
    tell(RELATIONS, part.relations);
    const own = part.parts.length > 0 && !part.text?.trim() ? "" : part.text;
    const piece = outer ?? (own ? add(own, part.offset, filler) : undefined);
    for (const annotation of part.annotations) {
      if (annotation.ranges.length === 0) tell(NOT_SPANS, 1, annotation.where);
      else (piece?.marks ?? loose).push(markOf(annotation));
    }
    for (const [i, inner] of part.parts.entries()) {
      visit(inner, part === document || i === 0 ? "\n" : " ", piece);
    }
  };
  visit(document, "\n");
  // Where each passage counts from 0, an offset can only be meant for its own.
  const runsOn = pieces.every(({ offset }, i) => i === 0 || offset > pieces[i - 1].offset);
  for (const piece of runsOn ? pieces : []) {
    for (const mark of piece.marks.splice(0)) (holds(piece, mark) ? piece.marks : loose).push(mark);
  }
  return { text, pieces, loose };
}

function holds({ offset, reach }: Piece, { ranges }: Mark): boolean {
  return ranges.every(({ start, end }) => start >= offset && end <= reach);
}

function moved(mark: Mark, move: (range: Range) => Range): Mark {
  return { ...mark, ranges: mark.ranges.map(move) };
}

/** Offsets count from their own passage here, since some writers count bytes and others characters. */
function spansIn(text: string, pieces: Piece[], loose: Mark[], tell: Tell): Span[] {
  const sorted = pieces.toSorted((a, b) => a.offset - b.offset);
  const starts = sorted.map((piece) => piece.offset);
  const pieceAt = (at: number): Piece | undefined => sorted[countBelow(starts, at + 1) - 1];
  const inNote = (at: number, piece: Piece | undefined): number => {
    const found = piece ? piece.start + piece.offsets.toUtf16(at - piece.offset) : NaN;
    // One past the end is the break that follows.
    return piece && found <= piece.end + 1 ? found : NaN;
  };
  const across: Mark[] = [];
  for (const mark of loose) {
    const piece = pieceAt(mark.ranges[0].start);
    if (piece && holds(piece, mark)) piece.marks.push(mark);
    else {
      across.push(
        moved(mark, ({ start, end }) => ({
          start: inNote(start, pieceAt(start)),
          end: inNote(end, pieceAt(end - 1)),
        })),
      );
    }
  }
  const within = pieces.flatMap(({ offset, start, end, marks }, i) => {
    if (marks.length === 0) return [];
    const own = marks.map((mark) =>
      moved(mark, (range) => ({ start: range.start - offset, end: range.end - offset })),
    );
    const spans = place(text.slice(start, pieces[i + 1]?.start ?? end), own, "code points", tell);
    return start === 0 ? spans : spans.map((span) => moveSpan(span, (at) => at + start));
  });
  return [...within, ...place(text, across, "utf-16", tell)];
}

export function biocNote(id: string, document: BiocPart, tell: Tell): Note {
  const { text, pieces, loose } = layOut(document, tell);
  const spans = merged(spansIn(text, pieces, loose, tell));
  const infons = new Map(document.infons);
  const meta = document.infons.filter(([key]) => key !== UNREAD_KEY && key !== CONTROLS_KEY);
  const isUnread = infons.has(UNREAD_KEY) && spans.length === 0;
  return noteWith(
    id,
    restoreControls(text, infons.get(CONTROLS_KEY)),
    meta,
    isUnread ? undefined : spans,
  );
}
