import { DIGIT, isUnspaced, kindOf, LETTER, MARK, SPACE } from "./characters.ts";

/** Token `i` is `text.slice(starts[i], ends[i])`. Two arrays, as objects would be far slower. */
export interface Tokens {
  starts: number[];
  ends: number[];
}

const isSmallLatin = (code: number): boolean => code >= 0x61 && code <= 0x7a;

/**
 * A token is a run of letters and digits, or any other single character with its marks.
 * In unspaced text every character is a token, its letters and digits too.
 */
export function tokenize(text: string, unspaced: boolean = isUnspaced(text)): Tokens {
  const starts: number[] = [];
  const ends: number[] = [];
  let previous = SPACE;
  for (let i = 0; i < text.length;) {
    const codePoint = text.codePointAt(i)!;
    let next = i + (codePoint > 0xffff ? 2 : 1);
    let kind = kindOf(codePoint);
    if (kind === DIGIT) kind = LETTER;
    // Most of a word is small Latin letters, which need no look-up. This saves a quarter of the time.
    if (kind === LETTER && !unspaced) {
      while (next < text.length && isSmallLatin(text.charCodeAt(next))) next++;
    }
    if (kind === MARK && previous !== SPACE) {
      ends[ends.length - 1] = next;
    } else {
      if (kind === LETTER && previous === LETTER && !unspaced) {
        ends[ends.length - 1] = next;
      } else if (kind !== SPACE) {
        starts.push(i);
        ends.push(next);
      }
      previous = kind;
    }
    i = next;
  }
  return { starts, ends };
}

/** Splits tokens at the given offsets, so that spans with those edges hold whole tokens. */
export function splitTokens(tokens: Tokens, offsets: number[]): Tokens {
  let token = 0;
  const cuts = offsets
    .toSorted((a, b) => a - b)
    .filter((offset) => {
      while (token < tokens.ends.length && tokens.ends[token] <= offset) token++;
      return token < tokens.ends.length && tokens.starts[token] < offset;
    });
  if (cuts.length === 0) return tokens;
  const starts: number[] = [];
  const ends: number[] = [];
  let cut = 0;
  tokens.starts.forEach((start, i) => {
    starts.push(start);
    for (; cut < cuts.length && cuts[cut] < tokens.ends[i]; cut++) {
      if (cuts[cut] <= starts[starts.length - 1]) continue;
      ends.push(cuts[cut]);
      starts.push(cuts[cut]);
    }
    ends.push(tokens.ends[i]);
  });
  return { starts, ends };
}
