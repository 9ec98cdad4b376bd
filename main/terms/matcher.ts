import type { Span, Term } from "../text/note.ts";
import { tokenize } from "../text/tokens.ts";
import { foldTokens, termKey } from "./folding.ts";

interface Entry extends Term {
  key: string;
}

/** The category that lists a term most often, and of those the one that lists it first. */
function commonest(listings: Entry[]): Entry {
  if (listings.length === 1) return listings[0];
  const groups = [...Map.groupBy(listings, (entry) => entry.category).values()];
  return groups.reduce((best, group) => (group.length > best.length ? group : best))[0];
}

function entriesOf(terms: readonly Term[]): Entry[] {
  const entries = terms.map(({ term, category }) => ({ term, category, key: termKey(term) }));
  const byKey = Map.groupBy(entries, (entry) => entry.key);
  byKey.delete("");
  return Array.from(byKey.values(), commonest);
}

/** One term for each group that matches the same text, under the category that it is given. */
export function distinctTerms(terms: readonly Term[]): Term[] {
  return entriesOf(terms).map(({ term, category }) => ({ term, category }));
}

const EMPTY_HASH = 0x811c9dc5;

/** FNV-1a, a unit at a time. */
function extendHash(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 0x01000193);
}

/**
 * The terms by their hash, and a bit for the hash of each of their prefixes, which tells when to
 * stop reading on. A trie would miss the cache at every character; this does so once a token.
 */
class TermIndex {
  readonly #terms = new Map<number, Entry[]>();
  readonly #prefixes: Uint8Array;
  readonly #shift: number;

  constructor(entries: Entry[]) {
    const units = entries.reduce((sum, { key }) => sum + key.length, 1);
    const bits = Math.min(30, Math.ceil(Math.log2(units)) + 3);
    this.#prefixes = new Uint8Array(2 ** bits / 8);
    this.#shift = 32 - bits;
    for (const entry of entries) {
      let hash = EMPTY_HASH;
      for (let i = 0; i < entry.key.length; i++) {
        hash = extendHash(hash, entry.key.charCodeAt(i));
        const bit = this.#bitOf(hash);
        this.#prefixes[bit >>> 3] |= 1 << (bit & 7);
      }
      // Thirty bits are a small integer, the fastest kind of key.
      this.#terms.set(hash >>> 2, [...(this.#terms.get(hash >>> 2) ?? []), entry]);
    }
  }

  /** Never false for the start of a term, and seldom true for anything else. */
  mayStartTerm(hash: number): boolean {
    const bit = this.#bitOf(hash);
    return (this.#prefixes[bit >>> 3] & (1 << (bit & 7))) !== 0;
  }

  /** The category of the term that is exactly these units. */
  categoryOf(hash: number, units: number[], start: number, end: number): string | undefined {
    for (const { key, category } of this.#terms.get(hash >>> 2) ?? []) {
      let same = 0;
      while (start + same < end && key.charCodeAt(same) === units[start + same]) same++;
      if (same === key.length && start + same === end) return category;
    }
    return undefined;
  }

  #bitOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}

/**
 * Finds the leftmost longest matches of the terms that begin and end with a token, whatever their
 * letter case, spacing and Unicode form. A term under two categories takes the one that lists it
 * most often, then the one that lists it first.
 */
export function termMatcher(terms: readonly Term[]): (text: string) => Span[] {
  const index = new TermIndex(entriesOf(terms));
  return (text) => {
    const tokens = tokenize(text);
    const { units, starts, ends } = foldTokens(text, tokens);
    const spans: Span[] = [];
    for (let first = 0; first < starts.length; first++) {
      if (starts[first] === ends[first]) continue;
      let hash = EMPTY_HASH;
      let category: string | undefined;
      let last = first;
      for (let token = first, at = starts[first]; token < ends.length; token++) {
        while (at < ends[token]) hash = extendHash(hash, units[at++]);
        if (!index.mayStartTerm(hash)) break;
        const found = index.categoryOf(hash, units, starts[first], at);
        if (found === undefined || starts[token] === ends[token]) continue;
        category = found;
        last = token;
      }
      if (category === undefined) continue;
      spans.push({ start: tokens.starts[first], end: tokens.ends[last], category });
      first = last;
    }
    return spans;
  };
}
