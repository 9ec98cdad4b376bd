import { DIGIT, IDEOGRAPH, kindOf, LETTER, MARK, SPACE } from "../text/characters.ts";

export const BLANK = 0x20;
/** Set in the trait of a letter, a digit or an accent. */
export const WORDY = 0x10000;

const traits = new Int32Array(0x10000);

function learn(unit: number): number {
  const kind = kindOf(unit);
  const folded = String.fromCharCode(unit).normalize("NFKC").toLowerCase().replace("’", "'");
  const plain = kind === SPACE ? BLANK : folded.length === 1 ? folded.charCodeAt(0) : unit;
  return (traits[unit] =
    kind === LETTER || kind === DIGIT || kind === MARK ? plain | WORDY : plain);
}

/** The unit in lower case and half width, one for one so that offsets hold, with `WORDY` added. */
export function traitAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return traits[unit] || learn(unit);
}

const kindAt = (text: string, at: number): number =>
  at >= 0 && at < text.length ? kindOf(text.charCodeAt(at)) : SPACE;

export const inWord = (text: string, at: number): boolean =>
  at >= 0 && at < text.length && traitAt(text, at) >= WORDY;
export const isIdeograph = (text: string, at: number): boolean => kindAt(text, at) === IDEOGRAPH;
export const isDigit = (text: string, at: number): boolean => kindAt(text, at) === DIGIT;
export const isLower = (text: string, at: number): boolean => /\p{Ll}/u.test(text.charAt(at));

export function spaceEnd(text: string, at: number): number {
  while (at < text.length && traitAt(text, at) === BLANK) at++;
  return at;
}

export function breaksIn(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x0a || unit === 0x2028 || unit === 0x2029) breaks++;
    else if (unit === 0x0d && text[at + 1] !== "\n") breaks++;
  }
  return breaks;
}
