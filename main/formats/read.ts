import type { Note } from "../text/note.ts";
import { seemsBracketed } from "./brackets.ts";
import { layoutOf } from "./conll-layout.ts";
import { fileError } from "./file-errors.ts";
import { warn, type FormatOptions } from "./format.ts";
import { extensionOf, inputsAt, type Input } from "./inputs.ts";
import { FORMAT_NAMES, formatName, formats, NOTE_EXTENSIONS, type FormatName } from "./table.ts";
import { TextFile } from "./text-file.ts";

export interface ReadOptions extends FormatOptions {
  /** A name in the table of formats. Each file's format is recognised unless this is given. */
  from?: string;
}

// As one note of plain text these would be nonsense. Any other ending may be a note's own name.
const FOREIGN = /^(?:csv|xlsx?|ods|docx?|odt|rtf|pdf|html?|xml|xmi|ann|zip|gz)$/;

function open(input: Input, options: ReadOptions): Promise<TextFile> {
  const extension = extensionOf(input.name);
  if (!options.from && FOREIGN.test(extension)) {
    const cause = `Chartmark does not read notes from .${extension} files. It reads: ${FORMAT_NAMES.join(", ")}.`;
    throw fileError("unknown-format", input.path, cause);
  }
  return TextFile.open(input, options);
}

function recognise(file: TextFile, { from, gold, lines }: ReadOptions): FormatName {
  if (from) return formatName(from);
  const extension = extensionOf(file.input.name);
  const byName = FORMAT_NAMES.find((name) => formats[name].extensions.includes(extension));
  if (byName === "conlleval" || (byName === "text" && lines && !gold)) return byName;
  const name = FORMAT_NAMES.find((each) => formats[each].recognises?.(file)) ?? byName ?? "text";
  // A folder of gold may hold plain notes too, whose parentheses are not labels.
  const isMarkup = name === "text" && gold && (!file.input.inFolder || seemsBracketed(file));
  return isMarkup ? "brackets" : name;
}

/** The files to read at a path. In a folder, those with another ending are counted and left. */
async function* filesAt(path: string, options: ReadOptions): AsyncGenerator<Input> {
  const own = options.from ? formats[formatName(options.from)].extensions : NOTE_EXTENSIONS;
  const wanted = new Set([...own, ...formats.text.extensions, ""]);
  let read = 0;
  let skipped = 0;
  for await (const input of inputsAt(path)) {
    if (input.inFolder && !wanted.has(extensionOf(input.name))) skipped++;
    else {
      read++;
      yield input;
    }
  }
  const endings = `.${[...wanted].filter(Boolean).join(", .")}`;
  if (read === 0) throw fileError("no-files", path, `The folder has no file ending in ${endings}.`);
  if (skipped > 0) {
    warn(
      path,
      options,
      "skipped-files",
      `Files left out, as not ending in ${endings}: ${skipped}.`,
    );
  }
}

/** The notes of files, folders and standard input (`-`), in order, one file open at a time. */
export async function* readNotes(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<Note> {
  for (const path of paths) {
    for await (const input of filesAt(path, options)) {
      const file = await open(input, options);
      let notes = 0;
      let spans = 0;
      let labelled = options.gold;
      try {
        for await (const note of formats[recognise(file, options)].read(file, options)) {
          notes++;
          spans += note.spans?.length ?? 0;
          labelled ||= note.spans !== undefined;
          yield note;
        }
      } finally {
        await file.close();
      }
      if (notes === 0) warn(file.shown, options, "no-notes", "The file holds no text.");
      else if (labelled && spans === 0) warn(file.shown, options, "no-spans", "No span was found.");
    }
  }
}

export interface Inspection {
  /** What the file will be read as, under the options given. */
  format: FormatName;
  /** It will be read as plain text, but looks like bracket markup: ask. */
  seemsBracketed: boolean;
  /** It is CoNLL without document marks: ask whether a note is a sentence or the file. */
  needsUnit: boolean;
}

/** What a file seems to be, from its first lines alone. A folder is judged by its first file. */
export async function inspect(path: string, options: ReadOptions = {}): Promise<Inspection> {
  const files = filesAt(path, options);
  const { value: input } = await files.next();
  await files.return(undefined);
  const file = await open(input, options);
  await file.close();
  const format = recognise(file, options);
  return {
    format,
    seemsBracketed: format === "text" && seemsBracketed(file),
    needsUnit: (format === "conll" || format === "conlleval") && !layoutOf(file).documentMarks,
  };
}
