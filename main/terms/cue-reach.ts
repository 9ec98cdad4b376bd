import { distance, endsSentence, joins, listGoesOn, WORD } from "./cue-lists.ts";
import type { Mark } from "./cue-marks.ts";
import type { Cue, Effect, Place } from "./cues.ts";

export const BITS: Partial<Record<Effect, number>> = {
  negated: 1,
  possible: 2,
  historical: 4,
  other: 8,
};
/** The bits for spans that end at an offset lie above those for spans that start there. */
export const ENDING = 4;

const LONGEST_AHEAD = 12 * WORD;
const LONGEST_BACK = 3 * WORD;
const LONGEST_LABEL = 4 * WORD;
/** Keeps the work linear in a text that is one endless list. */
const MOST_MARKS = 100;

const looksBack = (place?: Place): boolean =>
  place === "after" || place === "just-after" || place === "answer";
const denies = ({ effect }: Cue): boolean => effect === "negated" || effect === "possible";

/** Works out how far each cue of one text reaches. */
class Reach {
  readonly bits: Uint8Array;
  readonly #text: string;
  readonly #marks: Mark[];
  /** The last mark that a negation reached with no comma or conjunction on the way. */
  #negatedUntil = 0;

  constructor(text: string, marks: Mark[]) {
    this.bits = new Uint8Array(text.length + 1);
    this.#text = text;
    this.#marks = marks;
    for (let i = 1; i < marks.length - 1; i++) {
      for (const cue of marks[i].cues) this.#apply(i, cue);
    }
  }

  #apply(i: number, cue: Cue): void {
    const { kind, cues, end } = this.#marks[i];
    if (cue.place === "heading") {
      if (this.#isHeading(i)) this.#section(i, cue);
    } else if (looksBack(cue.place)) {
      if (this.#turnsBack(i, cue)) this.#back(i, cue);
    } else if (cues.some((other) => looksBack(other.place) && this.#turnsBack(i, other))) {
      return;
    } else if (i <= this.#negatedUntil && (cue.effect === "possible" || kind === "stop")) {
      // "No suspicion of" is no suspicion, and "inte astma utan KOL" affirms the last.
      if (kind !== "stop") this.#ahead(i, { ...cue, effect: "negated" });
    } else if (cue.place === "just-before") {
      this.#paint(end, this.#walk(end, 1, this.#marks[i + 1].start), BITS[cue.effect]!);
    } else if (cue.place !== "subject" || this.#isSubject(i)) {
      this.#ahead(i, cue);
    }
  }

  /** The distance between mark `i` and the next. */
  #gap(i: number): number {
    return distance(this.#text, this.#marks[i].end, this.#marks[i + 1].start);
  }

  #paint(start: number, end: number, bit: number): void {
    for (let at = start; at <= end; at++) this.bits[at] |= bit;
  }

  /** The farthest offset towards `limit` that is at most `longest` from `from`. */
  #walk(from: number, longest: number, limit: number): number {
    const within = (at: number): boolean =>
      distance(this.#text, Math.min(from, at), Math.max(from, at)) <= longest;
    if (within(limit)) return limit;
    let [near, far] = [from, limit];
    while (Math.abs(far - near) > 1) {
      const middle = (near + far) >> 1;
      if (within(middle)) near = middle;
      else far = middle;
    }
    return near;
  }

  /** "Nitrit neg" and "neg nitrit": a phrase that can look both ways looks back if it is last. */
  #turnsBack(i: number, { place }: Cue): boolean {
    // "HER2-negative breast cancer".
    const { start } = this.#marks[i];
    if (
      place !== "answer" &&
      /[\p{L}\p{N}]-$/u.test(this.#text.slice(Math.max(0, start - 2), start))
    )
      return true;
    if (this.#isLed(i)) return this.#isLast(i);
    if (place === "answer") return false;
    if (this.#marks[i].cues.every((cue) => looksBack(cue.place))) return true;
    // "Negative today" is complete, and "inte nu" is not.
    return this.#isLast(i) && (place === "after" || this.#marks[i + 1].kind !== "present");
  }

  /** Whether the cue directly follows a label or a question. */
  #isLed(i: number): boolean {
    const { kind, start } = this.#marks[i - 1];
    const asked = kind === "end" && "?？".includes(this.#text[start]);
    return (asked || kind === "colon" || kind === "dash") && this.#gap(i - 1) === 0;
  }

  /** Whether nothing follows in the cue's phrase, or only the next label of a form. */
  #isLast(i: number): boolean {
    const next = this.#marks[i + 1];
    const gap = this.#gap(i);
    if (gap === 0) return next.kind !== "colon" && next.kind !== "clause" && next.cues.length === 0;
    return next.kind === "colon" && gap <= LONGEST_BACK && this.#marks[i - 1].kind === "colon";
  }

  /** "Her mother had asthma", unlike "came with her mother for asthma". */
  #isSubject(i: number): boolean {
    for (let k = i - 1; k >= i - 4; k--) {
      const mark = this.#marks[k];
      if (mark.kind === "aside") break;
      if (distance(this.#text, mark.end, this.#marks[i].start) > 2 * WORD) break;
      if (mark.kind !== "cue" && mark.kind !== "clause" && mark.kind !== "present") return true;
    }
    return false;
  }

  #isHeading(i: number): boolean {
    const next = this.#marks[i + 1];
    if (this.#gap(i) > 0) return false;
    if (next.kind === "colon") return true;
    const alone = next.kind === "line" || next.kind === "paragraph" || next.kind === "dash";
    return alone && endsSentence(this.#marks[i - 1]) && this.#gap(i - 1) === 0;
  }

  /** A heading reaches the end of its line or, if alone on it, of its paragraph. */
  #section(i: number, cue: Cue): void {
    const marks = this.#marks;
    let k = marks[i + 1].kind === "colon" ? i + 2 : i + 1;
    const alone = endsSentence(marks[k]) && this.#gap(k - 1) === 0;
    if (alone && k < marks.length - 1) k++;
    let statement = k - 1;
    for (; marks[k].kind !== "paragraph"; k++) {
      const { kind, cues } = marks[k];
      if (kind === "line" && !alone) break;
      if (kind === "present" && !denies(cue) && statement === k - 1) break;
      if (cues.some(({ place }) => place === "heading") && this.#isHeading(k)) break;
      // Another label ends it, except "Mother:" under a family history.
      if (kind === "colon" && !marks[k - 1].cues.some(({ effect }) => effect === cue.effect)) {
        k = statement;
        break;
      }
      if (endsSentence(marks[k]) || kind === "comma") statement = k;
    }
    this.#paint(marks[i].end, marks[k].start, BITS[cue.effect]!);
  }

  #ahead(i: number, cue: Cue): void {
    const marks = this.#marks;
    let left = LONGEST_AHEAD;
    let depth = 0;
    let aside = false;
    let listed = false;
    for (let k = i + 1; k < i + MOST_MARKS; k++) {
      const mark = marks[k];
      const { kind } = mark;
      const from = marks[k - 1].end;
      const gap = this.#gap(k - 1);
      const end = gap > left ? this.#walk(from, left, mark.start) : mark.start;
      if (!aside) this.#paint(from, end, BITS[cue.effect]!);
      if ((left -= gap) < 0 || endsSentence(mark)) return;
      if (cue.effect === "negated" && !listed && !aside) this.#negatedUntil = k;
      const first = k === i + 1 && gap === 0;
      if (kind === "stop" || (kind === "present" && !denies(cue))) return;
      // The later cue takes over.
      if (depth === 0 && mark.cues.some((c) => c.effect === cue.effect && c.place === cue.place))
        return;
      if (kind === "open") depth++;
      else if (kind === "close" && --depth < 0) return;
      else if (kind === "aside") aside ||= denies(cue) && !first;
      else if ((kind === "colon" || kind === "dash") && !first && denies(cue)) return;
      else if (joins(mark)) {
        if (depth === 0 && !listGoesOn(this.#text, marks, k, cue)) return;
        [left, aside, listed] = [LONGEST_AHEAD, false, true];
      }
    }
  }

  #back(i: number, cue: Cue): void {
    const marks = this.#marks;
    const led = this.#isLed(i);
    const near = cue.place === "just-after";
    const longest = near ? 1 : led ? LONGEST_LABEL : LONGEST_BACK;
    let left = longest;
    let conjoined = false;
    for (let k = led ? i - 2 : i - 1; k > i - MOST_MARKS; k--) {
      const mark = marks[k];
      const { kind } = mark;
      const to = marks[k + 1].start;
      const gap = this.#gap(k);
      const start = gap > left ? this.#walk(to, left, mark.end) : mark.end;
      this.#paint(start, to, BITS[cue.effect]! << ENDING);
      if ((left -= gap) < 0) return;
      if (joins(mark)) {
        if (near || (kind === "comma" && !conjoined)) return;
        conjoined ||= kind === "and" || kind === "or";
        left = longest;
      } else if (kind === "clause" ? conjoined : kind !== "open" && kind !== "close") {
        if (kind !== "cue" || mark.cues.some(denies)) return;
      }
    }
  }
}

/** For each offset, the qualifiers of a span that starts there and of one that ends there. */
export function reachOf(text: string, marks: Mark[]): Uint8Array {
  return new Reach(text, marks).bits;
}
