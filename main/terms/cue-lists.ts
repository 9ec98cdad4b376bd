import { inWord, isDigit, isIdeograph } from "./cue-characters.ts";
import type { Mark } from "./cue-marks.ts";
import type { Cue } from "./cues.ts";

/** Distances count a word as two and an ideograph as one, since most Chinese words have two. */
export const WORD = 2;
const FAR_CHARACTERS = 300;
const SHORT_ITEM = 3 * WORD;
const LONG_ITEM = 6 * WORD;
const MOST_MARKS_AHEAD = 24;

export function distance(text: string, start: number, end: number): number {
  if (end - start > FAR_CHARACTERS) return Infinity;
  let sum = 0;
  for (let at = start, within = false; at < end; at++) {
    const word = inWord(text, at);
    if (word && !within) sum += WORD;
    else if (isIdeograph(text, at)) sum++;
    within = word;
  }
  return sum;
}

export function endsSentence({ kind }: Mark): boolean {
  return kind === "end" || kind === "line" || kind === "paragraph";
}

export function denies({ effect }: Cue): boolean {
  return effect === "negated" || effect === "possible";
}

export function joins({ kind }: Mark): boolean {
  return kind === "comma" || kind === "item" || kind === "and" || kind === "or";
}

function hasNumber(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    if (isDigit(text, at) && !inWord(text, at - 1)) return true;
  }
  return false;
}

/**
 * The mark that closes the list item after mark `first`, or nothing if what follows is a statement
 * of its own: it has a verb, a label or a cue with the same effect.
 */
function itemEnd(marks: Mark[], first: number, cue: Cue): number | undefined {
  for (let i = first + 1; i < first + MOST_MARKS_AHEAD; i++) {
    const mark = marks[i];
    const { kind } = mark;
    if (kind === "clause" || kind === "present" || kind === "colon") break;
    // "No fever, no change in the rash" starts anew, and 无头晕、无力 does not.
    if ((kind === "ignore" || kind === "unable") && marks[first].kind !== "item") break;
    if (mark.cues.some(({ effect }) => effect === cue.effect)) {
      // "History of gout, cancer status post surgery" is still one list.
      return !denies(cue) && cue.place === "sentence" ? i : undefined;
    }
    if (joins(mark) || endsSentence(mark) || kind === "stop" || kind === "open") return i;
  }
  return undefined;
}

/** Whether items of at most `longest` lead from mark `first` to an "or". */
function leadsToOr(text: string, marks: Mark[], first: number, cue: Cue, longest: number): boolean {
  for (let i = first; i < first + MOST_MARKS_AHEAD;) {
    const end = itemEnd(marks, i, cue);
    if (end === undefined || !joins(marks[end])) break;
    if (distance(text, marks[i].end, marks[end].start) > longest) break;
    if (marks[end].kind === "or") return true;
    i = end;
  }
  return false;
}

/** Whether the list that a cue opened goes on past the comma or conjunction at mark `i`. */
export function listGoesOn(text: string, marks: Mark[], i: number, cue: Cue): boolean {
  const { kind, end: start } = marks[i];
  if (kind === "or") return true;
  const last = itemEnd(marks, i, cue);
  if (last === undefined) return false;
  const end = marks[last].start;
  const length = distance(text, start, end);
  if (length === 0 || (!denies(cue) && cue.place !== "before")) return true;
  // A list that is under way is not in doubt.
  const wary = marks[i].wary && marks[i - 1].kind !== "comma";
  if (kind !== "comma") return kind === "item" || (!wary && length <= LONG_ITEM);
  // Chinese has a sign of its own for lists, so its comma parts clauses unless only a word follows.
  const chinese = isIdeograph(cue.phrase, 0) && cue.place === "before";
  if (leadsToOr(text, marks, i, cue, chinese ? 2 * WORD : LONG_ITEM)) return true;
  if (wary || hasNumber(text, start, end)) return false;
  if (cue.effect === "possible" && cue.place === "before") return false;
  if (chinese) return length <= WORD && marks[i - 1].kind !== "item" && marks[last].kind !== "item";
  return length <= (cue.place === "before" ? SHORT_ITEM : LONG_ITEM);
}
