import type { Note, Span } from "../text/note.ts";
import type { SchemeName } from "../text/tag-schemes.ts";
import { LIMITS } from "./limits.ts";
import type { DecodeOptions, TextFile } from "./text-file.ts";

/** Something that the user should know, though the work went on. It never quotes a note. */
export interface Warning {
  code:
    | "no-spans"
    | "no-notes"
    | "skipped-files"
    | "skipped-fields"
    | "blank-spans"
    | "predicted-column";
  file: string;
  message: string;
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
  warn?: (warning: Warning) => void;
}

/** A note to write. `predicted` is for formats that set a second layer beside `spans`. */
export interface OutgoingNote extends Note {
  predicted?: Span[];
}

export interface WriteOptions {
  scheme?: SchemeName;
}

/** Filled in as the notes are written. */
export interface WriteCounts {
  notes: number;
  /** Notes left out because the layer does not cover them. */
  uncovered: number;
  spans: number;
  /** Spans that the format could not hold whole: nested, overlapping or discontinuous ones. */
  lost: number;
}

export interface Format {
  /** The first is the usual one. */
  extensions: string[];
  /** Whether the head of a file is plainly in this format, whatever its name. */
  recognises?: (file: TextFile) => boolean;
  read: (file: TextFile, options: FormatOptions) => AsyncIterable<Note>;
  /** The text of one note, or nothing if the format has no place for it. */
  write?: (note: OutgoingNote, options: WriteOptions, counts: WriteCounts) => string | undefined;
}

export function warn(
  file: string,
  options: FormatOptions,
  code: Warning["code"],
  cause: string,
): void {
  options.warn?.({ code, file, message: `${file}: ${cause}` });
}

export function checkNoteLength(file: TextFile, length: number, line?: number): void {
  if (length > LIMITS.noteCharacters) throw file.tooLarge("A note", LIMITS.noteCharacters, line);
}

/** The id of a note whose source gives it none. */
export function idAt(file: TextFile, position: number): string {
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
