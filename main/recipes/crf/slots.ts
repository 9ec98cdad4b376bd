import { REACH } from "./features.ts";
import type { Reading, Sentence } from "./sentences.ts";
import type { Weights } from "./weights.ts";

export interface Slots extends Pick<Weights, "starts" | "slots"> {
  /** How often each key occurs with each of its slots. */
  counts: number[];
}

/** Each key's occurrences, as a list linked through `earlier` that ends at 0. */
function occurrencesIn(
  sentences: Sentence[],
  keyCount: number,
): Record<"latest" | "earlier" | "owners" | "firsts", Int32Array> {
  const total = sentences.reduce((sum, { ids }) => sum + ids.length, 1);
  const latest = new Int32Array(keyCount + 1);
  const earlier = new Int32Array(total);
  const owners = new Int32Array(total);
  const firsts = new Int32Array(sentences.length);
  let occurrence = 1;
  sentences.forEach(({ ids }, sentence) => {
    firsts[sentence] = occurrence;
    for (const id of ids) {
      owners[occurrence] = sentence;
      earlier[occurrence] = latest[id];
      latest[id] = occurrence++;
    }
  });
  return { latest, earlier, owners, firsts };
}

/** A key gets a weight only for the tags that it is seen with, at each distance in its window. */
export function slotsOf(
  sentences: Sentence[],
  keyCount: number,
  { tagSet, features: { windows } }: Reading,
): Slots {
  const { latest, earlier, owners, firsts } = occurrencesIn(sentences, keyCount);
  const starts = new Int32Array(keyCount + 2);
  const slots: number[] = [];
  const counts: number[] = [];
  const seen = new Int32Array((2 * REACH + 1) * tagSet.size);
  for (let id = 1; id <= keyCount; id++) {
    for (let occurrence = latest[id]; occurrence > 0; occurrence = earlier[occurrence]) {
      const { tags, copies } = sentences[owners[occurrence]];
      const at = occurrence - firsts[owners[occurrence]];
      const token = Math.floor(at / windows.length) - 1;
      const [from, to] = windows[at % windows.length];
      for (let t = Math.max(token + from, 0); t <= token + to && t < tags.length; t++) {
        const slot = (t - token + REACH) * tagSet.size + tags[t];
        if (seen[slot] === 0) slots.push(slot);
        seen[slot] += copies;
      }
    }
    for (let w = starts[id]; w < slots.length; w++) {
      counts.push(seen[slots[w]]);
      seen[slots[w]] = 0;
    }
    starts[id + 1] = slots.length;
  }
  return { starts, slots: Uint16Array.from(slots), counts };
}
