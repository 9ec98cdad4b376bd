import { z } from "zod";
import { hashOf, indexOf, KeyIndex } from "../../learning/keys.ts";
import { arrayPart, jsonPart, readArray, readJson, type Parts } from "../../learning/parts.ts";

const LONGEST_ENDING = 5;
const SHORTEST_STEM = 4;
/** Shorter terms end too many words by chance. */
const SHORTEST_HEAD = 5;
const SHORTEST_MODIFIER = 3;
/** An ending counts if it is at least this productive, beside the most productive one. */
const PRODUCTIVE = 0.05;
const SEED = 11;

export interface Relation {
  category: number;
  /** The word ends in the term, as a compound ends in its head. */
  compound: boolean;
}

/** The endings that most often turn one word of a text into another: its inflections, roughly. */
export function endingsOf(words: Set<string>): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (
      let cut = Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING);
      cut < word.length;
      cut++
    ) {
      const ending = word.slice(cut);
      if (words.has(word.slice(0, cut))) counts.set(ending, (counts.get(ending) ?? 0) + 1);
    }
  }
  const least = Math.max(3, PRODUCTIVE * counts.values().reduce((a, b) => Math.max(a, b), 0));
  return [...counts.keys()].filter((ending) => counts.get(ending)! >= least).sort();
}

/** Finds words that are not in the term list, but are an inflection or a compound of one that is. */
export class Kin {
  readonly #endings: string[];
  #stems = new KeyIndex();
  #categories: number[] | Int32Array = [0];

  constructor(endings: string[], terms: { word: string; category: number }[]) {
    this.#endings = ["", ...endings.filter(Boolean)].sort((a, b) => a.length - b.length);
    for (const { word, category } of terms)
      this.#categories[this.#stems.add(hashOf(word, SEED))] ??= category;
  }

  static in(parts: Parts): Kin {
    const kin = new Kin(readJson(parts, "kin/endings.json", z.array(z.string())), []);
    kin.#stems = indexOf(readArray(parts, "kin/stems", Int32Array));
    kin.#categories = readArray(parts, "kin/categories", Int32Array, kin.#stems.keys.length + 1);
    return kin;
  }

  parts(): Parts {
    return {
      "kin/endings.json": jsonPart(this.#endings),
      "kin/stems": arrayPart(Int32Array.from(this.#stems.keys)),
      "kin/categories": arrayPart(Int32Array.from(this.#categories)),
    };
  }

  /** By the longest term that the folded word ends in. */
  relationOf(word: string): Relation | undefined {
    if (this.#stems.keys.length === 0) return undefined;
    const ends = this.#stemEnds(word);
    for (let start = 0; start < word.length; start += start === 0 ? SHORTEST_MODIFIER : 1) {
      for (const end of ends) {
        if (end - start < (start === 0 ? SHORTEST_STEM : SHORTEST_HEAD)) break;
        const id = this.#stems.idOf(hashOf(word, SEED, start, end));
        if (id !== 0) return { category: this.#categories[id], compound: start > 0 };
      }
    }
    return undefined;
  }

  #stemEnds(word: string): number[] {
    return this.#endings
      .filter((ending) => word.endsWith(ending))
      .map(({ length }) => word.length - length);
  }
}
