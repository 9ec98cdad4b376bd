import { mix, NO_KEY, type KeyIndex } from "../../learning/keys.ts";
import type { Tokens } from "../../text/tokens.ts";
import type { Kin } from "./kin.ts";
import { fold, spellingKeys, wordKey } from "./spelling.ts";

const [PAIR, KIN] = [21, 22];

/** A form's keys: its word's, what it is to the term list, and then its spelling's. */
export function formKeys(written: string, kin: Kin): number[] {
  const folded = fold(written);
  const relation = kin.relationOf(folded);
  const related = relation
    ? mix(mix(KIN, PAIR), 2 * relation.category + Number(relation.compound))
    : NO_KEY;
  return [wordKey(folded), related, ...spellingKeys(written, folded)];
}

/** The rows of a form's keys. An unknown word has row 0; other unknown keys have none. */
export function rowsOf(keys: number[], spellings: KeyIndex): number[] {
  return keys.map((key) => spellings.idOf(key)).filter((row, k) => k === 0 || row !== 0);
}

export function pairKey(before: number, word: number): number {
  return mix(mix(before, PAIR), word);
}

/** Nothing, a space or a line break comes before a token. */
export const GAPS = 3;

export function gapBefore(text: string, { starts, ends }: Tokens, token: number): number {
  if (token === 0) return 2;
  const end = ends[token - 1];
  if (starts[token] === end) return 0;
  for (let at = end; at < starts[token]; at++) {
    if (text[at] === "\n" || text[at] === "\r") return 2;
  }
  return 1;
}
