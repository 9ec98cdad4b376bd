import type { Note } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import { ByteFile } from "./byte-file.ts";
import { CategorySpellings } from "./category-spellings.ts";
import { describeFinding, Findings, report } from "./findings.ts";
import { checkNoteLength } from "./format.ts";
import { withIsoDates } from "./note-dates.ts";
import { noteFiles, type NoteFile } from "./note-files.ts";
import { inspectionOf, recognise, type Inspection, type ReadOptions } from "./recognition.ts";
import { formats } from "./table.ts";

export type { ReadOptions };

const NO_NOTES = { code: "no-notes", cause: "Files that hold no text" };
const NO_SPANS = { code: "no-spans", cause: "Labelled files in which no span was found" };
/** A file's notes are held back until all are known to be sound. A larger file is read twice. */
const HELD_CHARACTERS = 4_000_000;
/** Faults of the options, which leaving out a file would only hide. */
const OF_THE_OPTIONS = new Set(["unknown-encoding", "ambiguous-dates"]);

type OpenFile = NoteFile & { bytes: ByteFile };
type Reading = ReadOptions & { spellings: CategorySpellings };

function parsed(bytes: ByteFile, options: ReadOptions): AsyncIterable<Note> {
  const recognised = recognise(bytes, options);
  options.onFile?.(inspectionOf(recognised), bytes.input);
  const format = formats[recognised.format];
  return format.binary ? format.read!(bytes, options) : format.read!(recognised.text!, options);
}

/** The options for a second look at a file, of which nobody is told. */
function quiet(options: Reading): Reading {
  return { ...options, findings: undefined, onFile: undefined, offerLayer: undefined };
}

async function* anew(
  { input, bytes }: OpenFile,
  read: (bytes: ByteFile) => AsyncIterable<Note>,
): AsyncGenerator<Note> {
  if (input.once && !bytes.ended) return;
  const again = bytes.ended ? bytes : await ByteFile.open(input);
  try {
    yield* read(again);
  } finally {
    await again.close();
  }
}

async function* notesOf(file: OpenFile, options: Reading): AsyncGenerator<Note> {
  const { bytes } = file;
  const again = (): AsyncIterable<Note> => anew(file, (each) => parsed(each, quiet(options)));
  let notes = 0;
  let spans = 0;
  let labelled = options.gold;
  for await (const note of withIsoDates(parsed(bytes, options), again, bytes, options)) {
    checkNoteLength(bytes, note.text.length);
    if (note.spans) options.spellings.check(note.spans, bytes, options);
    notes++;
    spans += note.spans?.length ?? 0;
    labelled ||= note.spans !== undefined;
    yield note;
  }
  if (notes === 0) report(bytes, options, NO_NOTES);
  else if (labelled && spans === 0) report(bytes, options, NO_SPANS);
}

/** All of a file's notes, or an error before the first. */
async function soundNotes(file: OpenFile, options: Reading): Promise<AsyncIterable<Note> | Note[]> {
  const findings = new Findings();
  let held: Note[] | undefined = [];
  let size = 0;
  for await (const note of notesOf(file, { ...options, findings })) {
    if ((size += note.text.length + 100) > HELD_CHARACTERS && !file.input.once) held = undefined;
    held?.push(note);
  }
  for (const each of findings.list()) options.findings?.add(each, each.count, each.places);
  return held ?? anew(file, (bytes) => notesOf({ ...file, bytes }, quiet(options)));
}

/** The notes of files, folders, archives and standard input (`-`), in order, one file at a time. */
export async function* readNotes(
  paths: readonly string[],
  given: ReadOptions = {},
): AsyncGenerator<Note> {
  const options = {
    findings: new Findings(),
    spellings: new CategorySpellings(),
    seen: new Map<string, string>(),
    ...given,
  };
  const { onBadFile } = options;
  for await (const { input, bytes, among } of noteFiles(paths, options)) {
    let sound;
    try {
      if (bytes instanceof UserError) throw bytes;
      if (among && onBadFile) sound = await soundNotes({ input, bytes, among }, options);
      else yield* notesOf({ input, bytes, among }, options);
    } catch (error) {
      if (!among || !(error instanceof UserError) || OF_THE_OPTIONS.has(error.code)) throw error;
      if (onBadFile) onBadFile(error);
      else
        throw new UserError(error.code, `${error.message} Bad files can be left out (--skip-bad).`);
    }
    if (sound) yield* sound;
  }
  for (const each of options.findings.list()) {
    given.warn?.({ ...each, message: describeFinding(each) });
  }
}

/** What a path seems to hold, from the first lines of its first file that can be opened. */
export async function inspect(path: string, options: ReadOptions = {}): Promise<Inspection> {
  for await (const { bytes, among } of noteFiles([path], options)) {
    try {
      if (bytes instanceof UserError) throw bytes;
      return inspectionOf(recognise(bytes, options));
    } catch (error) {
      if (!among) throw error;
    }
  }
  return { format: "text", seemsBracketed: false, needsUnit: false };
}
