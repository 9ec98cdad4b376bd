import type { OutgoingNote, WriteCounts, WriteOptions } from "./format.ts";
import { writeWhole, type OutputOptions } from "./output-file.ts";
import { formatName, formats, WRITABLE_FORMATS } from "./table.ts";

type Notes = Iterable<OutgoingNote> | AsyncIterable<OutgoingNote>;

export interface EncodedNotes {
  /** The text of each note in turn. */
  pieces: AsyncIterable<string>;
  /** Final once `pieces` has ended. */
  counts: WriteCounts;
}

export function encodeNotes(notes: Notes, to: string, options: WriteOptions = {}): EncodedNotes {
  const write = formats[formatName(to, WRITABLE_FORMATS)].write!;
  const counts: WriteCounts = { notes: 0, uncovered: 0, spans: 0, lost: 0 };
  async function* pieces(): AsyncGenerator<string> {
    for await (const note of notes) {
      const piece = write(note, options, counts);
      if (piece === undefined) counts.uncovered++;
      else {
        counts.notes++;
        yield piece;
      }
    }
  }
  return { pieces: pieces(), counts };
}

export async function writeNotes(
  path: string,
  notes: Notes,
  to: string,
  options: WriteOptions & OutputOptions = {},
): Promise<WriteCounts> {
  const { pieces, counts } = encodeNotes(notes, to, options);
  await writeWhole(path, pieces, options);
  return counts;
}
