import type { Range, Span } from "../text/note.ts";
import { flatten } from "../text/spans.ts";

/** A word of a Universal Dependencies tree. */
export interface Word extends Range {
  pos: string;
  /** The index of the word that governs it; -1 for the root. */
  head: number;
  relation: string;
}

const NOMINAL = new Set(["NOUN", "PROPN", "PRON"]);
const BEFORE_HEAD = /^(?:det|amod|nummod|compound|nmod:poss)(?::|$)/;
const AFTER_HEAD = /^(?:flat|compound|goeswith)(?::|$)/;
const NEVER_FIRST = new Set(["PUNCT", "ADP", "CCONJ", "SCONJ"]);
/** In words to either side. It also bounds the walk up a damaged tree with a cycle. */
const REACH = 16;

/** Whether a word hangs from `noun` by way of one of the given relations. */
function hangsFrom(words: Word[], index: number, noun: number, relations: RegExp): boolean {
  let word: Word | undefined = words[index];
  for (let step = 0; word && step < REACH; step++, word = words[word.head]) {
    if (word.head === noun) return relations.test(word.relation);
  }
  return false;
}

/**
 * Each noun or pronoun with the determiners, adjectives, numbers and possessors before it and the
 * rest of its name after it. Prepositional phrases and clauses that follow are not part of it.
 */
export function baseNounPhrases(words: Word[]): Span[] {
  const phrases = words.flatMap(({ pos }, noun) => {
    if (!NOMINAL.has(pos)) return [];
    let first = noun;
    let last = noun;
    while (noun - first < REACH && hangsFrom(words, first - 1, noun, BEFORE_HEAD)) first--;
    while (NEVER_FIRST.has(words[first].pos)) first++;
    while (last - noun < REACH && hangsFrom(words, last + 1, noun, AFTER_HEAD)) last++;
    while (words[last].pos === "PUNCT") last--;
    return { start: words[first].start, end: words[last].end, category: "NP" };
  });
  return flatten(phrases);
}
