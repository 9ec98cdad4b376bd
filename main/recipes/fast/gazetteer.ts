import { indexOf, KeyIndex, mix } from "../../learning/keys.ts";
import { arrayPart, readArray, type Parts } from "../../learning/parts.ts";

/** A run of word keys with a category, given by its index. */
export interface Phrase {
  words: ArrayLike<number>;
  category: number;
}

/** A phrase is seldom, often or nearly always a mention in the gold, or is only in the term list. */
const [SELDOM, OFTEN, ALWAYS, LISTED] = [0, 1, 2, 3];
const GRADES = 4;
/** First, inner, last or only token. */
const ROLES = 4;
const SEED = 7;

export function markCount(categories: number): number {
  return 1 + categories * GRADES * ROLES;
}

/** Whether a token with this mark is the first of a match, or is in none. */
export function opensMatch(mark: number): boolean {
  return mark === 0 || (mark - 1) % ROLES === 0 || (mark - 1) % ROLES === 3;
}

/** Known phrases, as a hash of every prefix of each. Its matches are features, not verdicts. */
export class Gazetteer {
  #prefixes = new KeyIndex();
  /** For each prefix, 0 or 1 + category × GRADES + grade. */
  #entries: number[] | Int32Array = [0];

  static of(terms: Phrase[], mentions: Phrase[], texts: ArrayLike<number>[]): Gazetteer {
    const made = new Gazetteer();
    for (const { words, category } of terms)
      made.#entries[made.#add(words)] ||= 1 + category * GRADES + LISTED;
    const labelled = Map.groupBy(mentions, ({ words }) => made.#add(words));
    const seen = new Int32Array(made.#entries.length);
    for (const id of labelled.keys()) made.#entries[id] = 1;
    for (const words of texts) made.#match(words, (id) => seen[id]++);
    for (const [id, found] of labelled) {
      const groups = [...Map.groupBy(found, (mention) => mention.category).values()];
      const most = groups.reduce((a, b) => (b.length > a.length ? b : a));
      const share = most.length / (Math.max(seen[id], found.length) + 0.5);
      const grade = share > 0.75 ? ALWAYS : share > 0.3 ? OFTEN : SELDOM;
      made.#entries[id] = share < 0.05 ? 0 : 1 + most[0].category * GRADES + grade;
    }
    return made;
  }

  static in(parts: Parts): Gazetteer {
    const made = new Gazetteer();
    made.#prefixes = indexOf(readArray(parts, "gazetteer/keys", Int32Array));
    made.#entries = readArray(
      parts,
      "gazetteer/entries",
      Int32Array,
      made.#prefixes.keys.length + 1,
    );
    return made;
  }

  parts(): Parts {
    return {
      "gazetteer/keys": arrayPart(Int32Array.from(this.#prefixes.keys)),
      "gazetteer/entries": arrayPart(Int32Array.from(this.#entries)),
    };
  }

  /** Each token's place in a match, with the entry matched; else 0. */
  mark(words: ArrayLike<number>): Int32Array {
    const marks = new Int32Array(words.length);
    this.#match(words, (id, first, last) => {
      const begin = 1 + (this.#entries[id] - 1) * ROLES;
      for (let at = first + 1; at < last; at++) marks[at] = begin + 1;
      marks[first] = begin;
      marks[last] = begin + (last > first ? 2 : 3);
    });
    return marks;
  }

  /** The leftmost longest matches. */
  #match(words: ArrayLike<number>, found: (id: number, first: number, last: number) => void): void {
    const [prefixes, entries] = [this.#prefixes, this.#entries];
    for (let first = 0; first < words.length; first++) {
      let longest = 0;
      let last = first;
      for (let at = first, key = SEED; at < words.length; at++) {
        const id = prefixes.idOf((key = mix(mix(key, SEED), words[at])));
        if (id === 0) break;
        if (entries[id] === 0) continue;
        longest = id;
        last = at;
      }
      if (longest !== 0) found(longest, first, last);
      first = last;
    }
  }

  #add(words: ArrayLike<number>): number {
    let id = 0;
    for (let at = 0, key = SEED; at < words.length; at++) {
      id = this.#prefixes.add((key = mix(mix(key, SEED), words[at])));
      this.#entries[id] ??= 0;
    }
    return id;
  }
}
