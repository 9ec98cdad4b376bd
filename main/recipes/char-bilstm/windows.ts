import type { Random } from "../../learning/random.ts";
import { tokensIn } from "../../learning/tag-set.ts";
import type { AnnotatedNote, Range } from "../../text/note.ts";
import { flatten } from "../../text/spans.ts";
import { asTokens, type Alphabet } from "./alphabet.ts";

/** The notes' characters end to end, and the windows to train on. */
export interface Windows {
  ids: Int32Array;
  /** 0 outside a span, else 1 + the index of its category. */
  labels: Uint16Array;
  /** For each window, the earliest and the latest place where it may start, and its note's end. */
  places: Int32Array;
}

/** A note as a range of characters, and its spans likewise. */
interface Stretch extends Range {
  spans: Range[];
}

type Placer = (notes: Stretch[], labels: Uint16Array) => number[];

/** Windows that cover the notes. Each moves a little from epoch to epoch. */
export function covering(window: number): Placer {
  return (notes) =>
    notes.flatMap(({ start, end }) => {
      const last = Math.max(start, end - window);
      return Array.from({ length: Math.ceil((end - start) / window) }, (_, i) => {
        const at = Math.min(start + i * window, last);
        return [Math.max(start, at - (window >> 1)), Math.min(last, at + (window >> 1)), end];
      }).flat();
    });
}

const COPIES = 4;
const NEGATIVE_SHARE = 0.1;

/** Section 4.3: a window at random round each match, three shifted copies, and 10% with no match. */
export function roundMatches(window: number, random: Random): Placer {
  return (notes, labels) => {
    const places: number[] = [];
    const negatives: number[][] = [];
    for (const note of notes) {
      const last = Math.max(note.start, note.end - window);
      for (const { start, end } of note.spans) {
        const latest = Math.min(start, last);
        const earliest = Math.min(latest, Math.max(note.start, end - window));
        for (let copy = 0; copy < COPIES; copy++) {
          const at = earliest + random.below(latest - earliest + 1);
          places.push(at, at, note.end);
        }
      }
      for (let at = note.start; at <= last && at < note.end; at += window >> 1) {
        const blank = !labels.subarray(at, Math.min(at + window, note.end)).some(Boolean);
        if (blank) negatives.push([at, at, note.end]);
      }
    }
    const wanted = Math.ceil((places.length / 3) * (NEGATIVE_SHARE / (1 - NEGATIVE_SHARE)));
    return places.concat(random.shuffle(negatives).slice(0, wanted).flat());
  };
}

export function windowsOf(
  notes: AnnotatedNote[],
  alphabet: Alphabet,
  categories: string[],
  place: Placer,
): Windows {
  const most = notes.reduce((sum, note) => sum + note.text.length, 0);
  const ids = new Int32Array(new SharedArrayBuffer(4 * most));
  const labels = new Uint16Array(new SharedArrayBuffer(2 * most));
  let end = 0;
  const stretches = notes.map((note) => {
    const characters = alphabet.read(note.text);
    const units = asTokens(characters.offsets);
    const start = end;
    ids.set(characters.ids, start);
    end += characters.ids.length;
    const spans = flatten(note.spans).map((span) => {
      const range = tokensIn(units, span);
      labels.fill(1 + categories.indexOf(span.category), start + range.start, start + range.end);
      return { start: start + range.start, end: start + range.end };
    });
    return { start, end, spans };
  });
  return { ids, labels, places: Int32Array.from(place(stretches, labels)) };
}

export interface WindowBatch {
  ids: Int32Array;
  /** -1 at each character's label, so that the sum of the products is the cross-entropy. */
  picks: Float32Array;
  count: number;
}

/** The chosen windows side by side, ordered by step, in a batch that has room for `room` of them. */
export function batchOf(
  { ids, labels, places }: Windows,
  chosen: number[],
  room: number,
  size: { window: number; labels: number },
  random: Random,
): WindowBatch {
  const rows = room * size.window;
  const batch = {
    ids: new Int32Array(rows),
    picks: new Float32Array(rows * size.labels),
    count: 0,
  };
  chosen.forEach((window, column) => {
    const [earliest, latest, end] = places.subarray(3 * window, 3 * window + 3);
    const start = earliest + random.below(latest - earliest + 1);
    for (let t = 0; t < size.window && start + t < end; t++, batch.count++) {
      const row = t * room + column;
      batch.ids[row] = ids[start + t];
      batch.picks[row * size.labels + labels[start + t]] = -1;
    }
  });
  return batch;
}
