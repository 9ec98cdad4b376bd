import { foldToken } from "../../learning/embeddings.ts";
import { hashOf, mix } from "../../learning/keys.ts";

/** Longer tokens are read by their two ends. */
const LONGEST = 32;
const [WORD, GRAM, SHAPE, LENGTH] = [1, 2, 3, 4];

/** Digits differ only in a word with letters, as in B12: the numbers themselves tell little. */
export function fold(token: string): string {
  const half = LONGEST / 2;
  const folded = foldToken(
    token.length > LONGEST ? token.slice(0, half) + token.slice(-half) : token,
  );
  return /^\d+$/.test(folded) ? "0".repeat(folded.length) : folded;
}

export function wordKey(folded: string): number {
  return hashOf(folded, WORD);
}

function shapeOf(token: string): string {
  return token
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replaceAll(/\p{Lu}/gu, "A")
    .replaceAll(/\p{Ll}/gu, "a")
    .replaceAll(/\p{Lo}/gu, "字")
    .replaceAll(/\p{N}/gu, "0")
    .replaceAll(/(.)\1{2,}/gu, "$1$1");
}

/** The keys of a token's shape and of its runs of three to five characters, edges included. */
export function spellingKeys(token: string, folded: string): number[] {
  const shape = hashOf(shapeOf(token), SHAPE);
  if (folded.length === 1) return [shape];
  const keys = [shape, mix(mix(shape, LENGTH), Math.min(folded.length, 7))];
  const edged = `<${folded}>`;
  for (let start = 0; start + 3 <= edged.length; start++) {
    for (let end = start + 3; end <= Math.min(start + 5, edged.length); end++) {
      keys.push(hashOf(edged, GRAM, start, end));
    }
  }
  return keys;
}
