import { crc32 } from "node:zlib";
import type { Note, Span } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";

function sumOf(spans: Span[]): number {
  return crc32(spans.map(({ start, end, category }) => `${start} ${end} ${category}`).join());
}

/**
 * doccano exports a file for each annotator, with the same ids and texts. One layer would blend
 * their work, so such a note is refused, or with `separate` gets an id of its own.
 */
export function rivalGuard(separate = false): (note: Note, file: string) => Note {
  const met = new Map<number, { file: string; spans: number }>();
  let rivals = 0;
  return (note, file) => {
    if (!note.spans) return note;
    const key = crc32(note.text) * 2 ** 21 + (crc32(note.id) >>> 11);
    const spans = sumOf(note.spans);
    const first = met.get(key);
    if (!first) met.set(key, { file, spans });
    if (!first || first.file === file || first.spans === spans) return note;
    if (separate) return { ...note, id: `${note.id}#${++rivals}` };
    const message = `${first.file} and ${file} give one note different spans, as two annotators would. Import them one at a time, and each becomes a layer of its own.`;
    throw new UserError("several-annotators", message);
  };
}
