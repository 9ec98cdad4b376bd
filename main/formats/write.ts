import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import type { Span } from "../text/note.ts";
import { QUALIFIERS } from "../text/qualifier-names.ts";
import { UserError } from "../text/user-error.ts";
import type {
  BinaryFormat,
  Format,
  OutgoingNote,
  OutputFile,
  WriteCounts,
  WriteOptions,
} from "./format.ts";
import { extensionOf, withoutExtension, withoutGzip } from "./inputs.ts";
import { batched, writeWhole, type OutputOptions } from "./output-file.ts";
import { writeWholeFolder } from "./output-folder.ts";
import { formatName, formats, WRITABLE_FORMATS } from "./table.ts";

type Notes = Iterable<OutgoingNote> | AsyncIterable<OutgoingNote>;
type Pieces = AsyncIterable<string | Uint8Array>;

export interface EncodedNotes {
  pieces: Pieces;
  /** Final once `pieces` has ended. */
  counts: WriteCounts;
}

/** Fails if the options do not go with the format. */
function writableFormat(to: string, options: WriteOptions): Format | BinaryFormat {
  const name = formatName(to, WRITABLE_FORMATS);
  if (options.offsetsOnly && !formats[name].holdsOffsetsAlone) {
    const able = WRITABLE_FORMATS.filter((each) => formats[each].holdsOffsetsAlone).join(", ");
    throw new UserError(
      "bad-option",
      `${name} always holds the text. For offsets alone, choose: ${able}.`,
    );
  }
  if ((options.columns?.length || options.documentMarks === false) && !name.startsWith("conll")) {
    throw new UserError("bad-option", "Only CoNLL has further columns and document marks.");
  }
  return formats[name];
}

/** Codes and other tools' attributes are dropped, as they may spell out the mention. */
function bare({ start, end, category, fragments, qualifiers }: Span): Span {
  const held = QUALIFIERS.filter((name) => qualifiers?.[name] === true).map((name) => [name, true]);
  return { start, end, category, fragments, qualifiers: Object.fromEntries(held) };
}

async function* covered(
  notes: Notes,
  { needs }: Format | BinaryFormat,
  { offsetsOnly }: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<OutgoingNote> {
  for await (const note of notes) {
    if (needs && !(note.spans && note[needs])) counts.uncovered++;
    else {
      counts.notes++;
      yield offsetsOnly ? { id: note.id, text: note.text, spans: note.spans?.map(bare) } : note;
    }
  }
}

function noCounts(): WriteCounts {
  return { notes: 0, uncovered: 0, spans: 0, lost: 0 };
}

export function encodeNotes(notes: Notes, to: string, options: WriteOptions = {}): EncodedNotes {
  const format = writableFormat(to, options);
  if (!format.write) throw new UserError("bad-option", `${to} is a folder. Name it with --out.`);
  const counts = noCounts();
  return { pieces: format.write(covered(notes, format, options, counts), options, counts), counts };
}

async function* gzipped(pieces: Pieces): AsyncGenerator<Uint8Array> {
  yield* pipeline(Readable.from(batched(pieces)), createGzip(), () => {});
}

/** Writes a file, or a folder if the format has several files, whole or not at all. */
export async function writeNotes(
  path: string,
  notes: Notes,
  to: string,
  options: WriteOptions & OutputOptions = {},
): Promise<WriteCounts> {
  const format = writableFormat(to, options);
  if (format.write) {
    const { pieces, counts } = encodeNotes(notes, to, options);
    await writeWhole(path, path === withoutGzip(path) ? pieces : gzipped(pieces), options);
    return counts;
  }
  const counts = noCounts();
  const files = format.writeFolder!(covered(notes, format, options, counts), options, counts);
  const endings = [...format.extensions, format.companion];
  const isOwn = (name: string): boolean => endings.includes(extensionOf(name));
  await writeWholeFolder(path, files, { ...options, isOwn });
  return counts;
}

/** Writes a folder with a file, or a folder, for each of the parts. The counts are of them all. */
export async function writeParts(
  path: string,
  parts: Record<string, () => Notes>,
  to: string,
  options: WriteOptions & OutputOptions = {},
): Promise<WriteCounts> {
  const format = writableFormat(to, options);
  const counts = noCounts();
  async function* files(): AsyncGenerator<OutputFile> {
    for (const [part, notesOf] of Object.entries(parts)) {
      const notes = covered(notesOf(), format, options, counts);
      if (format.write) {
        yield {
          name: `${part}.${format.extensions[0]}`,
          content: format.write(notes, options, counts),
        };
        continue;
      }
      for await (const { name, content } of format.writeFolder!(notes, options, counts)) {
        yield { name: `${part}/${name}`, content };
      }
    }
  }
  const isOwn = (name: string): boolean => /^(?:train|dev|test)$/.test(withoutExtension(name));
  await writeWholeFolder(path, files(), { ...options, isOwn });
  return counts;
}
