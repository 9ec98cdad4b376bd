import type { Range } from "../../text/note.ts";

export interface Definition {
  short: Range;
  long: Range;
}

const BRACKETED = /\s?\(\s?(?=\p{L}|\d)([\p{L}\p{N}][\p{L}\p{N}/-]{1,9})\s?[),;]/dgu;
const WORDY = /[\p{L}\p{N}]/u;
const LONGEST = 120;

/** Where the long form starts, if its letters hold the short form's in order from a word's start. */
function longStart(text: string, short: string, end: number): number | undefined {
  const letters = short.toLowerCase().replaceAll(/[/-]/g, "");
  let at = end;
  for (let i = letters.length - 1; i >= 0; i--) {
    do {
      if (--at < Math.max(0, end - LONGEST)) return undefined;
    } while (text[at].toLowerCase() !== letters[i] || (i === 0 && WORDY.test(text[at - 1] ?? "")));
  }
  const words = text.slice(at, end).split(/\s+/).length;
  return words <= Math.min(letters.length + 5, 2 * letters.length) ? at : undefined;
}

/** Each "long form (SHORT)", by the method of Schwartz and Hearst 2003. */
export function definitionsIn(text: string): Definition[] {
  const definitions: Definition[] = [];
  for (const match of text.includes("(") ? text.matchAll(BRACKETED) : []) {
    if (match[1] === match[1].toLowerCase()) continue;
    const start = longStart(text, match[1], match.index);
    if (start === undefined) continue;
    const [from, to] = match.indices![1]!;
    definitions.push({ short: { start: from, end: to }, long: { start, end: match.index } });
  }
  return definitions;
}
