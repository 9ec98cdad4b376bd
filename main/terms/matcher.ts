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

/**
 * A trie that grows only where a text leads, and only while terms share a prefix: a node with one
 * term stands for all the rest of it. In full, SNOMED CT would take some ten million nodes.
 */
class Trie {
  readonly #only: Entry | undefined;
  readonly #ending: Entry | undefined;
  #entries: Entry[];
  #children: Map<number, Trie> | undefined;

  constructor(entries: Entry[], depth: number) {
    this.#only = entries.length === 1 ? entries[0] : undefined;
    this.#ending = this.#only ?? entries.find(({ key }) => key.length === depth);
    this.#entries = entries;
  }

  /** The category of the term that ends here, `depth` units from the root. */
  categoryAt(depth: number): string | undefined {
    return this.#ending?.key.length === depth ? this.#ending.category : undefined;
  }

  next(unit: number, depth: number): Trie | undefined {
    if (this.#only) return this.#only.key.charCodeAt(depth) === unit ? this : undefined;
    return (this.#children ??= this.#grow(depth)).get(unit);
  }

  #grow(depth: number): Map<number, Trie> {
    const longer = this.#entries.filter(({ key }) => key.length > depth);
    const children = new Map<number, Trie>();
    for (const [unit, entries] of Map.groupBy(longer, ({ key }) => key.charCodeAt(depth))) {
      children.set(unit, new Trie(entries, depth + 1));
    }
    this.#entries = [];
    return children;
  }
}

/**
 * Finds the leftmost longest matches of the terms that begin and end with a token, whatever their
 * letter case, spacing and Unicode form. A term under two categories takes the one that lists it
 * most often, then the one that lists it first.
 */
export function termMatcher(terms: readonly Term[]): (text: string) => Span[] {
  const root = new Trie(entriesOf(terms), 0);
  return (text) => {
    const tokens = tokenize(text);
    const { units, starts, ends } = foldTokens(text, tokens);
    const spans: Span[] = [];
    for (let first = 0; first < starts.length; first++) {
      if (starts[first] === ends[first]) continue;
      let node: Trie | undefined = root;
      let category: string | undefined;
      let last = first;
      for (let token = first, at = starts[first]; node && token < ends.length; token++) {
        for (; node && at < ends[token]; at++) node = node.next(units[at], at - starts[first]);
        const found = node?.categoryAt(at - starts[first]);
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
