import { countBelow, offsetsOf } from "../../text/code-points.ts";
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
  marks: Mark[];
}

function markOf({ infons, ranges, text, where }: BiocAnnotation): Mark {
  const category = infons.find(([key]) => key === "type")?.[1] ?? "";
  const codes = infons.filter(([key]) => key.startsWith(CODE_KEY)).map(([, code]) => code);
  const rest = infons.filter(([key]) => key !== "type" && !key.startsWith(CODE_KEY));
  return { ranges, category, quoted: text, details: detailsOf(rest, codes), where };
}

/** Lays the passages out at their offsets, and gives each annotation to the one it starts in. */
function layOut(document: BiocPart, tell: Tell): { text: string; pieces: Piece[] } {
  const pieces: Piece[] = [];
  const loose: Mark[] = [];
  let [text, cursor] = ["", 0];
  const visit = (part: BiocPart, filler: string, hasText: boolean): void => {
    tell(RELATIONS, part.relations);
    let piece: Piece | undefined;
    if (part.text && !hasText) {
      const offset = Number.isNaN(part.offset) ? cursor : part.offset;
      const gap = offset - cursor;
      const isFilled = gap <= WIDEST_GAP && text.length <= LIMITS.noteCharacters;
      if (gap !== 0) text += isFilled ? filler.padEnd(gap) : filler;
      piece = { offset, start: text.length, end: (text += part.text).length, marks: [] };
      pieces.push(piece);
      cursor = offset + offsetsOf(part.text).toCodePoints(part.text.length);
    }
    for (const annotation of part.annotations) {
      const start = annotation.ranges[0]?.start;
      if (start === undefined) tell(NOT_SPANS, 1, annotation.where);
      else
        (piece && start >= piece.offset && start < cursor ? piece.marks : loose).push(
          markOf(annotation),
        );
    }
    for (const [i, inner] of part.parts.entries()) {
      visit(inner, part === document || i === 0 ? "\n" : " ", hasText || !!piece);
    }
  };
  visit(document, "\n", false);
  if (pieces.length === 0) pieces.push({ offset: 0, start: 0, end: 0, marks: [] });
  const offsets = pieces.map((piece) => piece.offset);
  for (const mark of loose) {
    pieces[Math.max(0, countBelow(offsets, mark.ranges[0].start + 1) - 1)].marks.push(mark);
  }
  return { text, pieces };
}

/** Offsets count from their own passage here, since some writers count bytes and others characters. */
function spansIn(text: string, pieces: Piece[], tell: Tell): Span[] {
  const offsets = pieces.map((piece) => piece.offset);
  return pieces.flatMap(({ offset, start, end, marks }) => {
    if (marks.length === 0) return [];
    const reach = marks
      .flatMap((mark) => mark.ranges)
      .reduce((most, range) => Math.max(most, range.end || 0), 0);
    const own = marks.map((mark) => ({
      ...mark,
      ranges: mark.ranges.map((range) => ({
        start: range.start - offset,
        end: range.end - offset,
      })),
    }));
    const last = pieces[countBelow(offsets, reach) - 1];
    const spans = place(text.slice(start, Math.max(end, last?.end ?? 0)), own, "code points", tell);
    return start === 0 ? spans : spans.map((span) => moveSpan(span, (at) => at + start));
  });
}

export function biocNote(id: string, document: BiocPart, tell: Tell): Note {
  const { text, pieces } = layOut(document, tell);
  const spans = merged(spansIn(text, pieces, tell));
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
