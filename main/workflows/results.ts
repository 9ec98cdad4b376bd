import type { Example } from "../scoring/examples.ts";
import type { CategoryCount, Layer, Source } from "../store/records.ts";
import type { Note } from "../text/note.ts";

/** What the user must decide before importing; each names an option of the import. */
export type ImportQuestion = "brackets" | "lines" | "conllNote";

export interface Inspection {
  /** A name for the source. */
  name: string;
  files: number;
  /** The formats that the files are read as, such as `text`, `jsonl`, `conll` or `brackets`. */
  formats: string[];
  questions: ImportQuestion[];
  /** Counts under the options given. */
  notes: number;
  categories: CategoryCount[];
  /** The first few notes, cut short. */
  preview: Note[];
  warnings: string[];
}

export interface Imported {
  source: Source;
  layer?: Layer;
  /** How many of the source's notes were not in the project before. */
  added: number;
  /** The very same notes and spans were imported before: `source` is that one, unchanged. */
  repeat: boolean;
  warnings: string[];
}

export interface Exported {
  notes: number;
  /** Nested or overlapping spans that the format could not hold. */
  lostSpans: number;
  /** Beside a gold column: notes left out, as in scoring, since the model was trained on them. */
  leftOut: number;
}

export interface NoteExample extends Example {
  /** The id that the note had in its file. */
  note: string;
}
