import { Random } from "../../learning/random.ts";
import type { StoredNote } from "../../store/notes.ts";
import type { Note } from "../../text/note.ts";
import type { Host } from "./host.ts";
import { storedNotes } from "./stored.ts";

/** A project's notes are used unasked, so a large one must not make training run out of memory. */
const MOST_CHARACTERS = 40_000_000;

/** The notes in order, or a fixed random sample of them if they are too long together. */
export async function sampleNotes(host: Host, ids: number[]): Promise<Note[]> {
  const sample: StoredNote[] = [];
  let size = 0;
  for await (const note of storedNotes(host, new Random(0).shuffle([...ids]))) {
    sample.push(note);
    if ((size += note.text.length) >= MOST_CHARACTERS) break;
  }
  return sample
    .sort((a, b) => a.id - b.id)
    .map(({ name, text, meta }) => ({ id: name, text, meta }));
}
