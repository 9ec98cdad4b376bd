import { tokensIn } from "../../learning/tag-set.ts";
import type { Range } from "../../text/note.ts";
import type { BowSettings } from "./settings.ts";
import type { Frequencies, Words } from "./words.ts";

export type Vector = Map<string, number>;

export function addTo(vector: Vector, form: string, weight: number): void {
  vector.set(form, (vector.get(form) ?? 0) + weight);
}

export function normalised(vector: Vector): Vector {
  let square = 0;
  for (const weight of vector.values()) square += weight * weight;
  const norm = Math.sqrt(square) || 1;
  for (const [form, weight] of vector) vector.set(form, weight / norm);
  return vector;
}

/** A range's own words and those round it in its sentence, in one bag of length 1. */
export function vectorOf(
  words: Words,
  range: Range,
  frequencies: Frequencies,
  { internalWeight, window }: BowSettings,
): Vector {
  const { forms, sentences } = words;
  const { start, end } = tokensIn(words, range);
  const vector: Vector = new Map();
  if (start >= end) return vector;
  const add = (i: number, weight: number): void =>
    addTo(vector, forms[i], weight * frequencies.idf(forms[i]));
  for (let i = start; i < end; i++) add(i, internalWeight);
  for (let k = 1; k <= window; k++) {
    if (sentences[start - k] === sentences[start]) add(start - k, 1 / k);
    if (sentences[end - 1 + k] === sentences[end - 1]) add(end - 1 + k, 1 / k);
  }
  return normalised(vector);
}
