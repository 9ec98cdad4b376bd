import { BLANK, inWord, traitAt } from "./cue-characters.ts";
import { distance, endsSentence, joins, WORD } from "./cue-lists.ts";
import type { Mark } from "./cue-marks.ts";
import type { Cue, Place } from "./cues.ts";

export const LONGEST_BACK = 3 * WORD;
/** Of what someone is unable to do. */
const LONGEST_TASK = 6 * WORD;

export const looksBack = (place?: Place): boolean =>
  place === "after" || place === "just-after" || place === "answer";

/** What the marks around a cue say: whether it counts, and which way it looks. */
export class Context {
  readonly #text: string;
  readonly #marks: Mark[];

  constructor(text: string, marks: Mark[]) {
    this.#text = text;
    this.#marks = marks;
  }

  /** The distance between mark `i` and the next. */
  gap(i: number): number {
    return distance(this.#text, this.#marks[i].end, this.#marks[i + 1].start);
  }

  /** "Nitrit neg" and "neg nitrit": a phrase that can look both ways looks back if it is last. */
  turnsBack(i: number, { place }: Cue): boolean {
    if (place === "answer") return this.isLed(i) && this.#isLast(i);
    const { start, cues } = this.#marks[i];
    // "HER2-negative breast cancer".
    if (this.#text[start - 1] === "-" && inWord(this.#text, start - 2)) return true;
    if (place === "just-after" && !inWord(this.#text, start) && cues.length > 1)
      return !this.#opensItem(i);
    if (this.isLed(i)) return this.#isLast(i);
    if (cues.every((cue) => looksBack(cue.place))) return true;
    if (place === "after" && this.#isInResults(i)) return true;
    // "Negative today" is complete, and "inte nu" is not.
    return this.#isLast(i) && (place === "after" || this.#marks[i + 1].kind !== "present");
  }

  /** The signs of "pain ?angina" and "fever, (-) rash", unlike those of "angina?" and "rash (-)". */
  #opensItem(i: number): boolean {
    const { start, end } = this.#marks[i];
    if (start > 0 && traitAt(this.#text, start - 1) !== BLANK) return false;
    if (inWord(this.#text, end)) return true;
    const last = this.#marks[i - 1];
    const parted = joins(last) || endsSentence(last) || last.kind === "colon";
    return parted && this.gap(i - 1) === 0 && !this.#isLast(i);
  }

  /** "HIV neg HBV neg HCV pos": a name comes before it, and another name and result after it. */
  #isInResults(i: number): boolean {
    const next = this.#marks[i + 1];
    if (this.gap(i - 1) === 0 || this.gap(i) > 2 * WORD) return false;
    return (
      next.cues === this.#marks[i].cues ||
      (next.kind === "clause" && this.gap(i + 1) === 0 && this.#marks[i + 2].cues.length === 0)
    );
  }

  /** "Unable to stand or walk without pain" affirms the pain. */
  followsUnable(i: number): boolean {
    for (let k = i - 1; k >= i - 4 && this.gap(k) <= LONGEST_TASK; k--) {
      const { kind } = this.#marks[k];
      if (kind !== "aside" && kind !== "or" && kind !== "item") return kind === "unable";
    }
    return false;
  }

  /** Whether the cue directly follows a label or a question. */
  isLed(i: number): boolean {
    const { kind, start } = this.#marks[i - 1];
    const asked = kind === "end" && "?？".includes(this.#text[start]);
    return (asked || kind === "colon" || kind === "dash") && this.gap(i - 1) === 0;
  }

  /** Whether nothing follows in the cue's phrase, or only the next label of a form. */
  #isLast(i: number): boolean {
    const next = this.#marks[i + 1];
    const gap = this.gap(i);
    if (gap === 0) return next.kind !== "colon" && next.kind !== "clause" && next.cues.length === 0;
    return next.kind === "colon" && gap <= LONGEST_BACK && this.#marks[i - 1].kind === "colon";
  }

  /** "Her mother had asthma", unlike "came with her mother for asthma". */
  isSubject(i: number): boolean {
    for (let k = i - 1; k >= i - 4; k--) {
      const mark = this.#marks[k];
      if (mark.kind === "aside") break;
      if (distance(this.#text, mark.end, this.#marks[i].start) > 2 * WORD) break;
      if (mark.kind !== "cue" && mark.kind !== "clause" && mark.kind !== "present") return true;
    }
    return false;
  }

  isHeading(i: number): boolean {
    const next = this.#marks[i + 1];
    if (this.gap(i) > 0) return false;
    if (next.kind === "colon") return true;
    const alone = next.kind === "line" || next.kind === "paragraph" || next.kind === "dash";
    return alone && endsSentence(this.#marks[i - 1]) && this.gap(i - 1) === 0;
  }
}
