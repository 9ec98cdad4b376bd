import { UserError } from "../text/user-error.ts";
import type { OutgoingNote, WriteCounts, WriteOptions } from "./format.ts";
import { writeWhole, writeWholeFolder, type OutputOptions } from "./output-file.ts";
import { formatName, formats, WRITABLE_FORMATS } from "./table.ts";

type Notes = Iterable<OutgoingNote> | AsyncIterable<OutgoingNote>;

export interface EncodedNotes {
  pieces: AsyncIterable<string | Uint8Array>;
  /** Final once `pieces` has ended. */
  counts: WriteCounts;
}

function writing(notes: Notes, to: string) {
  const format = formats[formatName(to, WRITABLE_FORMATS)];
  const counts: WriteCounts = { notes: 0, uncovered: 0, spans: 0, lost: 0 };
  async function* covered(): AsyncGenerator<OutgoingNote> {
    for await (const note of notes) {
      if (format.needs && !(note.spans && note[format.needs])) counts.uncovered++;
      else {
        counts.notes++;
        yield note;
      }
    }
  }
  return { format, counts, covered: covered() };
}

export function encodeNotes(notes: Notes, to: string, options: WriteOptions = {}): EncodedNotes {
  const { format, counts, covered } = writing(notes, to);
  if (!format.write) throw new UserError("bad-option", `${to} is a folder. Name it with --out.`);
  return { pieces: format.write(covered, options, counts), counts };
}

/** Writes a file, or a folder if the format has several files, whole or not at all. */
export async function writeNotes(
  path: string,
  notes: Notes,
  to: string,
  options: WriteOptions & OutputOptions = {},
): Promise<WriteCounts> {
  const { format, counts, covered } = writing(notes, to);
  if (format.write) await writeWhole(path, format.write(covered, options, counts), options);
  else await writeWholeFolder(path, format.writeFolder!(covered, options, counts));
  return counts;
}
