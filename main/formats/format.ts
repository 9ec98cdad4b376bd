import type { Note, Span } from "../text/note.ts";
import type { SchemeName } from "../text/tag-schemes.ts";
import type { ByteFile } from "./byte-file.ts";
import type { DateOrder } from "./dates.ts";
import type { Findings } from "./findings.ts";
import { formatCount, LIMITS } from "./limits.ts";
import type { DecodeOptions, TextFile } from "./text-file.ts";

export interface OfferedLayer {
  name: string;
  spans: number;
  /** Whether it is read under the options given. */
  chosen: boolean;
}

/** The columns of a table that make a note, by name. All others are its metadata. */
export interface Columns {
  text: string[];
  id?: string;
  patient?: string;
  date?: string;
}

export interface OfferedColumns {
  names: string[];
  /** Those that are read under the options given. */
  columns: Columns;
  header: boolean;
}

export interface FormatOptions extends DecodeOptions {
  /** Each line of a text file is a note. */
  lines?: boolean;
  /** What a note is in CoNLL without document marks; a sentence unless given. */
  unit?: "sentence" | "file";
  /** The column of a conlleval file that gives the spans; the gold unless given. */
  column?: "gold" | "predicted";
  /** The input is meant to hold spans, so a text file may be read as bracket markup. */
  gold?: boolean;
  /** Which of a file's annotation layers give spans. The format chooses unless this is given. */
  layers?: string[];
  /** Hears of each layer that a file has, so that the user can choose among them. */
  offerLayer?: (layer: OfferedLayer) => void;
  /** By name or number; "" is none. Those that are not given are proposed. */
  columns?: Partial<Columns>;
  offerColumns?: (offer: OfferedColumns) => void;
  /** Whether a table has a header. Its first rows tell, unless this is given. */
  header?: boolean;
  sheet?: string;
  offerSheets?: (names: string[]) => void;
  dates?: DateOrder;
  /**
   * The notes are to be kept, not just tagged or scored. An ambiguous date is then an error, and a
   * text file brings the annotations that lie beside it.
   */
  keeping?: boolean;
  /** Metadata such as `subject_id` or `chartdate` also gives `patient` and `date`. */
  findsKeys?: boolean;
  /** Lasts for one reading of all the inputs, for a format to know a note that comes in two files. */
  seen?: Map<string, string>;
  /** Filled through `report`. */
  findings?: Findings;
}

/** A note to write. `predicted` is for formats that set a second layer beside `spans`. */
export interface OutgoingNote extends Note {
  predicted?: Span[];
}

export const CONLL_COLUMNS = ["id", "offsets", "qualifiers"] as const;
export type ConllColumn = (typeof CONLL_COLUMNS)[number];

export interface WriteOptions {
  scheme?: SchemeName;
  /** Further columns of CoNLL, between the token and the tag. */
  columns?: ConllColumn[];
  /** Whether CoNLL opens each note with `-DOCSTART-`, as it does unless this is false. */
  documentMarks?: boolean;
  /** No text and no metadata. */
  offsetsOnly?: boolean;
}

/** Filled in as the notes are written. */
export interface WriteCounts {
  notes: number;
  /** Notes left out because the layer does not cover them. */
  uncovered: number;
  spans: number;
  /** Spans that the format could not hold whole: nested, overlapping or discontinuous ones. */
  lost: number;
  /** Negated spans that were written as plain ones. */
  negated?: number;
}

export interface OutputFile {
  /** Within the folder. Make it from a note's id with `fileNamer`. */
  name: string;
  content: string | AsyncIterable<string | Uint8Array>;
}

/** Adds to `counts.spans` and `counts.lost`; the notes are counted for it. */
type Writer<Piece> = (
  notes: AsyncIterable<OutgoingNote>,
  options: WriteOptions,
  counts: WriteCounts,
) => AsyncIterable<Piece>;

interface FormatOf<File> {
  /** The first is the usual one. */
  extensions: string[];
  /** Whether the head of a file is plainly in this format, whatever its name. */
  recognises?: (file: File) => boolean;
  /** The ending of a file that lies beside this one, is read through it, and is no note itself. */
  companion?: string;
  /** A format that is only written has none. */
  read?: (file: File, options: FormatOptions) => AsyncIterable<Note>;
  /** What a note must have to be written. Others are left out and counted. */
  needs?: "spans" | "predicted";
  /** Whether its writer heeds `offsetsOnly`. */
  holdsOffsetsAlone?: true;
  /** One file, piece by piece. */
  write?: Writer<string | Uint8Array>;
  /** A folder, file by file. */
  writeFolder?: Writer<OutputFile>;
}

export interface Format extends FormatOf<TextFile> {
  binary?: undefined;
}

/** One whose files are not text, such as PDF. */
export interface BinaryFormat extends FormatOf<ByteFile> {
  binary: true;
}

export function checkNoteLength(file: TextFile | ByteFile, length: number, line?: number): void {
  if (length <= LIMITS.noteCharacters) return;
  const cause = `A note may hold ${formatCount(LIMITS.noteCharacters)} characters at most.`;
  throw file.error("too-large", cause, line);
}

/** The id of a note whose source gives it none. */
export function idAt(file: TextFile | ByteFile, position: number): string {
  return `${file.input.name}:${position}`;
}

/** A note for each line that is not blank. */
export async function* notePerLine(
  file: TextFile,
  parse: (line: string, number: number) => Note,
): AsyncGenerator<Note> {
  for await (const { first, lines } of file.lines()) {
    for (let i = 0; i < lines.length; i++) {
      if (lines[i].trim() === "") continue;
      const note = parse(lines[i], first + i);
      checkNoteLength(file, note.text.length, first + i);
      yield note;
    }
  }
}
