import { denies, distance, endsSentence, joins, listGoesOn, WORD } from "./cue-lists.ts";
import { Context, LONGEST_BACK, looksBack } from "./cue-context.ts";
import type { Mark } from "./cue-marks.ts";
import type { Cue, Effect } from "./cues.ts";

export const BITS: Partial<Record<Effect, number>> = {
  negated: 1,
  possible: 2,
  historical: 4,
  other: 8,
};
/** The bits for spans that end at an offset lie above those for spans that start there. */
export const ENDING = 4;
/** Above both: a negation reaches this offset with no mark on the way. */
export const DIRECT = 1 << (2 * ENDING);

const LONGEST_AHEAD = 12 * WORD;
const LONGEST_LABEL = 4 * WORD;
/** Keeps the work linear in a text that is one endless list. */
const MOST_MARKS = 100;

/** Works out how far each cue of one text reaches. */
class Reach {
  readonly bits: Uint16Array;
  readonly #text: string;
  readonly #marks: Mark[];
  readonly #context: Context;
  /** The last mark that a negation reached with no comma or conjunction on the way. */
  #negatedUntil = 0;

  constructor(text: string, marks: Mark[]) {
    this.bits = new Uint16Array(text.length + 1);
    this.#text = text;
    this.#marks = marks;
    this.#context = new Context(text, marks);
    for (let i = 1; i < marks.length - 1; i++) {
      for (const cue of marks[i].cues) this.#apply(i, cue);
    }
  }

  #apply(i: number, cue: Cue): void {
    const { kind, cues, end } = this.#marks[i];
    if (cue.place === "heading") {
      if (this.#context.isHeading(i)) this.#section(i, cue);
    } else if (kind === "or") {
      // "Pneumonia vs atelectasis" doubts both.
      if (looksBack(cue.place)) this.#back(i, cue);
      else this.#ahead(i, cue);
    } else if (looksBack(cue.place)) {
      if (this.#context.turnsBack(i, cue)) this.#back(i, cue);
    } else if ((kind === "aside" || kind === "stop") && this.#context.followsUnable(i)) {
      return;
    } else if (cues.some((other) => looksBack(other.place) && this.#context.turnsBack(i, other))) {
      return;
    } else if (i <= this.#negatedUntil && (cue.effect === "possible" || kind === "stop")) {
      // "No suspicion of" is no suspicion, and "inte astma utan KOL" affirms the last.
      if (kind !== "stop") this.#ahead(i, { ...cue, effect: "negated" });
    } else if (cue.place === "just-before") {
      this.#paint(end, this.#walk(end, 1, this.#marks[i + 1].start), BITS[cue.effect]!);
    } else if (cue.place !== "subject" || this.#context.isSubject(i)) {
      this.#ahead(i, cue);
    }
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

  /** A heading reaches the end of its line or, if alone on it, of its paragraph. */
  #section(i: number, cue: Cue): void {
    const marks = this.#marks;
    let k = marks[i + 1].kind === "colon" ? i + 2 : i + 1;
    const alone = endsSentence(marks[k]) && this.#context.gap(k - 1) === 0;
    if (alone && k < marks.length - 1) k++;
    let statement = k - 1;
    for (; marks[k].kind !== "paragraph"; k++) {
      const { kind, cues } = marks[k];
      if (kind === "line" && !alone) break;
      if (kind === "present" && !denies(cue) && statement === k - 1) break;
      if (cues.some(({ place }) => place === "heading") && this.#context.isHeading(k)) break;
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
      const gap = this.#context.gap(k - 1);
      const end = gap > left ? this.#walk(from, left, mark.start) : mark.start;
      const direct = k === i + 1 && cue.effect === "negated" ? DIRECT : 0;
      if (!aside) this.#paint(from, end, BITS[cue.effect]! | direct);
      if ((left -= gap) < 0 || endsSentence(mark)) return;
      if (cue.effect === "negated" && !listed && !aside) this.#negatedUntil = k;
      const first: boolean = !listed && left === LONGEST_AHEAD;
      if (kind === "stop" || (kind === "present" && !denies(cue))) return;
      // The later cue takes over.
      if (depth === 0 && mark.cues.some((c) => c.effect === cue.effect && c.place === cue.place))
        return;
      if (kind === "open") depth++;
      else if (kind === "close" && --depth < 0) return;
      // "Not on warfarin" negates it, unlike "no fever on warfarin" and "no worsening of pain".
      else if (kind === "aside")
        aside ||= denies(cue) && !(first && distance(this.#text, mark.start, mark.end) <= WORD);
      else if ((kind === "colon" || kind === "dash") && !first && denies(cue)) return;
      else if (joins(mark)) {
        if (depth === 0 && !listGoesOn(this.#text, marks, k, cue)) return;
        [left, aside, listed] = [LONGEST_AHEAD, aside && kind === "and", true];
      }
    }
  }

  #back(i: number, cue: Cue): void {
    const marks = this.#marks;
    const led = this.#context.isLed(i);
    const near = cue.place === "just-after";
    const longest = near ? 1 : led ? LONGEST_LABEL : LONGEST_BACK;
    let left = longest;
    let conjoined = false;
    for (let k = led ? i - 2 : i - 1; k > i - MOST_MARKS; k--) {
      const mark = marks[k];
      const { kind } = mark;
      const to = marks[k + 1].start;
      const gap = this.#context.gap(k);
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
export function reachOf(text: string, marks: Mark[]): Uint16Array {
  return new Reach(text, marks).bits;
}
