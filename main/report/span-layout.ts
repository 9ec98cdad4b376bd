import type { Range, Span } from "../text/note.ts";

/** Deeper stacks share the last lane. Their labels still name every span. */
const LANES = 6;

export interface ShownSpan extends Span {
  /** A model's span that the person has yet to accept or reject. */
  suggested?: true;
}

/** One unbroken line under the text: a span, or one fragment of it. */
export interface Stroke extends Range {
  span: ShownSpan;
  /** 0 is next to the text; an enclosing span lies further out. */
  lane: number;
  /** Which fragment this is, from 1, when the span is discontinuous. */
  part?: number;
}

/** A stretch of text with the same strokes all along, or the label that ends a stroke. */
export interface Piece extends Range {
  /** Innermost first, at most one for each lane. */
  under: Stroke[];
  label?: Stroke;
}

/** In order of their ends, the inner first, with lanes that keep overlapping strokes apart. */
export function strokesOf(spans: ShownSpan[]): Stroke[] {
  const strokes = spans.flatMap((span) =>
    (span.fragments ?? [span]).map(({ start, end }, index): Stroke => {
      return { start, end, span, lane: 0, part: span.fragments && index + 1 };
    }),
  );
  strokes.sort((a, b) => a.end - b.end || b.start - a.start);
  const takenUntil = Array.from({ length: LANES }, () => 0);
  for (const stroke of strokes) {
    const free = takenUntil.findIndex((end) => end <= stroke.start);
    stroke.lane = free < 0 ? LANES - 1 : free;
    takenUntil[stroke.lane] = stroke.end;
  }
  return strokes;
}

function oneForEachLane(open: Set<Stroke>): Stroke[] {
  const byLane: Stroke[] = [];
  for (const stroke of open) byLane[stroke.lane] = stroke;
  return byLane.filter(Boolean);
}

/** Cuts one chunk of a note wherever a stroke starts or ends. */
export function piecesOf(chunk: Range, strokes: Stroke[]): Piece[] {
  const inside = strokes.filter(({ start, end }) => start < chunk.end && end > chunk.start);
  const opening = Map.groupBy(inside, ({ start }) => Math.max(start, chunk.start));
  const closing = Map.groupBy(inside, ({ end }) => end);
  const cuts = [...new Set([chunk.start, chunk.end, ...opening.keys(), ...closing.keys()])]
    .filter((cut) => cut <= chunk.end)
    .sort((a, b) => a - b);
  const open = new Set<Stroke>();
  const pieces: Piece[] = [];
  for (let i = 1; i < cuts.length; i++) {
    const [start, end] = [cuts[i - 1], cuts[i]];
    for (const stroke of opening.get(start) ?? []) open.add(stroke);
    pieces.push({ start, end, under: oneForEachLane(open) });
    for (const label of closing.get(end) ?? []) {
      pieces.push({ start: end, end, under: oneForEachLane(open), label });
      open.delete(label);
    }
  }
  return pieces;
}
