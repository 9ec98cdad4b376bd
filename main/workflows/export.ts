import type { OutgoingNote, WriteCounts, WriteOptions } from "../formats/format.ts";
import type { OutputOptions } from "../formats/output-file.ts";
import { writeNotes, writeParts } from "../formats/write.ts";
import { fingerprint } from "../learning/fingerprints.ts";
import { Random } from "../learning/random.ts";
import { relatedNotes } from "../learning/splits.ts";
import { patientOf } from "../scoring/units.ts";
import type { Note } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import type { Stream } from "./batches.ts";
import type { Split, Written } from "./results.ts";

export interface ExportOptions extends WriteOptions, OutputOptions {
  /** The weights of the parts, such as 80, 10 and 10. One that is 0 is not written. */
  split?: Record<"train" | "dev" | "test", number>;
  seed?: number;
}

/** Reads the notes anew each time: all of them, or those at these positions, which rise. */
export type NoteSource = (positions?: number[]) => Stream<OutgoingNote>;

/** Deals the groups out, each to the part that is furthest from its share, and some to every part. */
function deal(groups: number[][], weights: number[], seed: number): number[][] {
  const parts = weights.map((): number[] => []);
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const perWeight = total / weights.reduce((sum, weight) => sum + weight);
  const room = (i: number): number => weights[i] * perWeight - parts[i].length;
  const random = new Random(seed);
  random.shuffle(groups).forEach((group, done) => {
    const empty = [...parts.keys()].filter((i) => parts[i].length === 0);
    const open = empty.length === groups.length - done ? empty : [...parts.keys()];
    const roomiest = open.reduce((best, i) => (room(i) > room(best) ? i : best));
    for (const position of group) parts[roomiest].push(position);
  });
  return parts.map((part) => part.sort((a, b) => a - b));
}

/** No patient, and no text that is there twice, is in two parts. */
async function splitOf(
  notes: Stream<Note>,
  split: Record<string, number>,
  seed: number,
): Promise<{ parts: [string, number[]][]; withoutPatient: number }> {
  const keys = await Array.fromAsync(notes, ({ text, meta }) => ({
    id: "",
    text: String(fingerprint(text)),
    meta: { patient: structuredClone(patientOf(meta) ?? "") },
  }));
  const names = Object.keys(split).filter((name) => split[name] > 0);
  const groups = relatedNotes(keys);
  if (groups.length < names.length) {
    const message = `The notes cannot be split in ${names.length}: patients and copies of a text stay together, which leaves ${groups.length} to deal out.`;
    throw new UserError("too-few-patients", message);
  }
  const dealt = deal(
    groups,
    names.map((name) => split[name]),
    seed,
  );
  return {
    parts: names.map((name, i) => [name, dealt[i]]),
    withoutPatient: keys.filter(({ meta }) => !meta.patient).length,
  };
}

export function written(
  { notes, uncovered, spans, lost, negated = 0 }: WriteCounts,
  split?: Split,
): Written {
  return { notes, uncovered, spans, lostSpans: lost, plainNegated: negated, split };
}

/** Writes a file, or with `split` a folder of train, dev and test, whole or not at all. */
export async function exportNotes(
  path: string,
  source: NoteSource,
  to: string,
  options: ExportOptions,
): Promise<Written> {
  if (!options.split) return written(await writeNotes(path, source(), to, options));
  const { parts, withoutPatient } = await splitOf(source(), options.split, options.seed ?? 1);
  const streams = parts.map(([name, positions]) => [name, () => source(positions)]);
  const counts = await writeParts(path, Object.fromEntries(streams), to, options);
  const notes = Object.fromEntries(parts.map(([name, { length }]) => [name, length]));
  return written(counts, { notes, withoutPatient });
}
