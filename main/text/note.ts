/** UTF-16 offsets into a note's text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Negation and the like, such as `{ negated: true }`. */
type Qualifiers = Record<string, boolean | string>;

export interface Span extends Range {
  category: string;
  /** The parts of a discontinuous span, in order; `start` and `end` then enclose them all. */
  fragments?: Range[];
  qualifiers?: Qualifiers;
  /** Concept codes, such as `MESH:D005334`. */
  codes?: string[];
  /** From 0 to 1. */
  confidence?: number;
}

export interface Note {
  /** The source's own id, else the file's name and the note's position in it. */
  id: string;
  text: string;
  /** `patient` and `date` have their usual meaning; other keys are the source's own. */
  meta?: Record<string, string>;
  /** Missing when nobody has looked at the note; empty when it has no entities. */
  spans?: Span[];
}

export interface AnnotatedNote extends Note {
  spans: Span[];
}

export interface Term {
  term: string;
  category: string;
}

/** Reading order: by start, and the longer first. */
export function compareRanges(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end;
}
