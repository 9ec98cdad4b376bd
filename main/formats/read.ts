import type { Note } from "../text/note.ts";
import { seemsBracketed } from "./brackets.ts";
import { ByteFile } from "./byte-file.ts";
import { layoutOf } from "./conll-layout.ts";
import { describeFinding, Findings, report } from "./findings.ts";
import { checkNoteLength } from "./format.ts";
import { noteFiles } from "./note-files.ts";
import { recognise, type ReadOptions } from "./recognition.ts";
import { formats } from "./table.ts";

export type { ReadOptions };

const NO_NOTES = { code: "no-notes", cause: "Files that hold no text" };
const NO_SPANS = { code: "no-spans", cause: "Labelled files in which no span was found" };

async function* notesOf(bytes: ByteFile, options: ReadOptions): AsyncGenerator<Note> {
  const { format: name, text } = recognise(bytes, options);
  const format = formats[name];
  let notes = 0;
  let spans = 0;
  let labelled = options.gold;
  for await (const note of format.binary
    ? format.read!(bytes, options)
    : format.read!(text!, options)) {
    checkNoteLength(bytes, note.text.length);
    notes++;
    spans += note.spans?.length ?? 0;
    labelled ||= note.spans !== undefined;
    yield note;
  }
  if (notes === 0) report(bytes, options, NO_NOTES);
  else if (labelled && spans === 0) report(bytes, options, NO_SPANS);
}

/** The notes of files, folders and standard input (`-`), in order, one file open at a time. */
export async function* readNotes(
  paths: readonly string[],
  given: ReadOptions = {},
): AsyncGenerator<Note> {
  const options = { findings: new Findings(), ...given };
  for await (const input of noteFiles(paths, options)) {
    const bytes = await ByteFile.open(input);
    try {
      yield* notesOf(bytes, options);
    } finally {
      await bytes.close();
    }
  }
  for (const each of options.findings.list())
    given.warn?.({ ...each, message: describeFinding(each) });
}

export interface Inspection {
  /** What the file will be read as, under the options given. */
  format: string;
  /** It will be read as plain text, but looks like bracket markup: ask. */
  seemsBracketed: boolean;
  /** It is CoNLL without document marks: ask whether a note is a sentence or the file. */
  needsUnit: boolean;
}

/** What a file seems to be, from its first lines alone. A folder is judged by its first file. */
export async function inspect(path: string, options: ReadOptions = {}): Promise<Inspection> {
  const files = noteFiles([path], options);
  try {
    const bytes = await ByteFile.open((await files.next()).value);
    await bytes.close();
    const { format, text } = recognise(bytes, options);
    return {
      format,
      seemsBracketed: format === "text" && seemsBracketed(text!),
      needsUnit: (format === "conll" || format === "conlleval") && !layoutOf(text!).documentMarks,
    };
  } finally {
    await files.return(undefined);
  }
}
