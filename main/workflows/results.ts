import type { Finding } from "../formats/findings.ts";
import type { Columns, OfferedColumns, OfferedLayer } from "../formats/format.ts";
import type { Example } from "../scoring/examples.ts";
import type { CategoryCount, Layer, Source } from "../store/records.ts";
import type { Note } from "../text/note.ts";

/** What the user must decide before importing; each names an option of the import. */
export type ImportQuestion = "brackets" | "lines" | "conllNote";

export type { Columns, Finding };

interface Problem {
  code: string;
  message: string;
}

export interface LeftOut {
  findings: Finding[];
  /** Files among several that cannot be read. */
  badFiles: { count: number; first: Problem[] };
}

/** Counts of an import's notes. None is in two. */
export interface Duplicates {
  /** With the id and text of an earlier one: stored once. */
  repeated: number;
  /** With the text of an earlier one, under another id: notes of their own. */
  copies: number;
  /** With the id and text of a note in the project. */
  known: number;
  /** Annotated, with the text of a note in the project, which gets their spans. */
  attached: number;
  /** With the text of a note in the project, but notes of their own. */
  knownText: number;
}

/** Under the options given. */
export interface Contents {
  /** A name for the source. */
  name: string;
  files: number;
  /** The formats that the files are read as, such as `text`, `jsonl`, `conll` or `brackets`. */
  formats: string[];
  questions: ImportQuestion[];
  /** Of the first table. */
  table?: OfferedColumns;
  sheets: string[];
  layers: OfferedLayer[];
  notes: number;
  patients: number;
  categories: CategoryCount[];
  /** The first few notes, cut short. */
  preview: Note[];
}

export interface Inspection extends Contents, LeftOut {
  duplicates: Duplicates;
  /** Why nothing can be imported under these options. The counts are then incomplete. */
  problem?: Problem;
}

export interface Imported extends LeftOut, Pick<Duplicates, "attached" | "repeated"> {
  source: Source;
  layer?: Layer;
  /** How many of the source's notes were not in the project before. */
  added: number;
  /** The very same notes and spans were imported before: `source` is that one, unchanged. */
  repeat: boolean;
}

export interface Split {
  /** In train, dev and test. */
  notes: Record<string, number>;
  /** Notes that name no patient, and so were dealt out one by one. */
  withoutPatient: number;
}

export interface Written {
  notes: number;
  /** Notes left out because the layer does not cover them. */
  uncovered: number;
  spans: number;
  /** Nested, overlapping or discontinuous spans that the format could not hold whole. */
  lostSpans: number;
  /** Negated spans that were written as plain ones. */
  plainNegated: number;
  split?: Split;
}

export interface Exported extends Written {
  /** Beside a gold column: notes left out, as in scoring, since the model was trained on them. */
  leftOut: number;
}

export interface NoteExample extends Example {
  /** The id that the note had in its file. */
  note: string;
}
