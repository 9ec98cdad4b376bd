import { arrayPart, damagedModel, readArray, type Parts } from "../../learning/parts.ts";
import { REACH } from "./features.ts";
import { indexOf, type KeyIndex } from "../../learning/keys.ts";

/** Rows of scores before a sentence's first token and after its last, for keys to spill into. */
export const MARGIN = REACH + 1;

/**
 * The key with id `k` has the weights from `starts[k]` up to `starts[k + 1]`. A weight's slot is
 * `(distance + REACH) * tags + tag`, so one look-up and one loop serve a key's whole window.
 */
export interface Weights {
  index: KeyIndex;
  starts: Int32Array;
  slots: Uint16Array;
  values: Float32Array;
  transitions: Float32Array;
}

/** Scores each tag of each token, given `count` key ids, `width` to a position. */
export function scoreTags(
  { starts, slots, values }: Weights,
  ids: Int32Array,
  count: number,
  width: number,
  tags: number,
  emissions: Float32Array,
): void {
  emissions.fill(0, 0, (count / width + 2 * REACH) * tags);
  for (let at = 0, row = 0; at < count; row += tags) {
    for (const stop = at + width; at < stop; at++) {
      const end = starts[ids[at] + 1];
      for (let w = starts[ids[at]]; w < end; w++) emissions[(row + slots[w]) | 0] += values[w];
    }
  }
}

/** Leaves out the weights that are 0, and the keys that have no other. */
export function weightParts({ index, starts, slots, values, transitions }: Weights): Parts {
  const keys: number[] = [];
  const sizes: number[] = [];
  index.keys.forEach((key, i) => {
    let size = 0;
    for (let w = starts[i + 1]; w < starts[i + 2]; w++) if (values[w] !== 0) size++;
    if (size === 0) return;
    keys.push(key);
    sizes.push(size);
  });
  return {
    keys: arrayPart(Int32Array.from(keys)),
    sizes: arrayPart(Uint16Array.from(sizes)),
    slots: arrayPart(slots.filter((_, w) => values[w] !== 0)),
    values: arrayPart(values.filter((value) => value !== 0)),
    transitions: arrayPart(transitions),
  };
}

export function weightsIn(parts: Parts, transitionCount: number): Weights {
  const index = indexOf(readArray(parts, "keys", Int32Array));
  const sizes = readArray(parts, "sizes", Uint16Array, index.keys.length);
  const starts = new Int32Array(sizes.length + 2);
  sizes.forEach((size, i) => (starts[i + 2] = starts[i + 1] + size));
  const count = starts[sizes.length + 1];
  const values = readArray(parts, "values", Float32Array, count);
  const transitions = readArray(parts, "transitions", Float32Array, transitionCount);
  if (!values.every(Number.isFinite) || !transitions.every(Number.isFinite)) throw damagedModel();
  return {
    index,
    starts,
    slots: readArray(parts, "slots", Uint16Array, count),
    values,
    transitions,
  };
}
