import { DIGIT, kindOf, LETTER, MARK } from "../text/characters.ts";
import { tokenize, type Tokens } from "../text/tokens.ts";

const IGNORABLE = /\p{Default_Ignorable_Code_Point}|(?<=i)\u0307/gu;
const BLANK_LINE = /(?:\r\n|\n|\r(?!\n))[^\S\r\n]*[\r\n]|\u2029/;
const WORD_GAP = 0x20;
const PARAGRAPH_GAP = 0x0a;

/** By way of upper case, so that ß meets SS and ς meets σ. The dot of İ goes too. */
export function foldCase(text: string): string {
  return text.normalize("NFKD").toUpperCase().toLowerCase().replace(IGNORABLE, "");
}

const foldedCharacters = Array.from<string | undefined>({ length: 0x10000 });

function isWordy(text: string, at: number): boolean {
  const kind = kindOf(text.codePointAt(at)!);
  return kind === LETTER || kind === DIGIT;
}

/** Token `i` is `units[starts[i]]` up to `units[ends[i]]`. */
export interface FoldedText extends Tokens {
  units: number[];
}

/**
 * A text without its letter case and Unicode form. White space is kept, as one unit, only between
 * two words ("the rapist" is not "therapist") and where it holds a blank line.
 */
export function foldTokens(text: string, tokens: Tokens): FoldedText {
  const units: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  for (let t = 0; t < tokens.starts.length; t++) {
    const start = tokens.starts[t];
    const end = tokens.ends[t];
    const gap = t === 0 ? 0 : start - tokens.ends[t - 1];
    if (gap > 1 && BLANK_LINE.test(text.slice(start - gap, start))) units.push(PARAGRAPH_GAP);
    else if (gap > 0 && isWordy(text, start) && isWordy(text, tokens.starts[t - 1])) {
      units.push(WORD_GAP);
    }
    starts.push(units.length);
    for (let i = start, next; i < end; i = next) {
      const codePoint = text.codePointAt(i)!;
      next = i + (codePoint > 0xffff ? 2 : 1);
      // Normalising reorders marks, so a character is folded together with them.
      for (let mark; next < end && kindOf((mark = text.codePointAt(next)!)) === MARK;) {
        next += mark > 0xffff ? 2 : 1;
      }
      const folded =
        next === i + 1
          ? (foldedCharacters[codePoint] ??= foldCase(text[i]))
          : foldCase(text.slice(i, next));
      for (let k = 0; k < folded.length; k++) units.push(folded.charCodeAt(k));
    }
    ends.push(units.length);
  }
  return { units, starts, ends };
}

/** Equal for two terms exactly when they match the same text. */
export function termKey(term: string): string {
  const { units } = foldTokens(term, tokenize(term, false));
  let key = "";
  // In slices, since a call takes only so many arguments.
  for (let i = 0; i < units.length; i += 4096) {
    key += String.fromCharCode(...units.slice(i, i + 4096));
  }
  return key;
}
