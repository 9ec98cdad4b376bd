import { DIGIT, IDEOGRAPH, kindOf, LETTER, MARK, SPACE } from "../text/characters.ts";
import type { Range } from "../text/note.ts";
import { isQualifier, type Cue, type Limit } from "./cues.ts";

type Punctuation =
  "end" | "line" | "paragraph" | "comma" | "item" | "colon" | "dash" | "open" | "close";

/** A cue or a piece of punctuation in a text. */
export interface Mark extends Range {
  kind: Limit | Punctuation | "cue";
  /** The qualifying cues that have this phrase. */
  cues: readonly Cue[];
}

interface Branch {
  next?: Map<number, Branch>;
  kind?: Mark["kind"];
  cues: Cue[];
}

const NO_CUES: readonly Cue[] = [];
const BLANK = 0x20;
/** A shorter line was ended by its writer, and not by the margin. */
const WRAPPED_LINE = 50;
const PUNCTUATION = new Map<number, Punctuation>(
  (
    [
      [".!?;。•|", "end"],
      [",", "comma"],
      ["、/", "item"],
      [":=", "colon"],
      ["-–—", "dash"],
      ["([", "open"],
      [")]", "close"],
    ] as const
  ).flatMap(([signs, kind]) => Array.from(signs, (sign) => [sign.charCodeAt(0), kind] as const)),
);

const foldedUnits = new Uint16Array(0x10000);

/** Lower case and half width, one unit for one, so that offsets hold. */
function fold(unit: number): number {
  if (foldedUnits[unit]) return foldedUnits[unit];
  const folded = String.fromCharCode(unit).normalize("NFKC").toLowerCase().replace("’", "'");
  if (kindOf(unit) === SPACE) return (foldedUnits[unit] = BLANK);
  return (foldedUnits[unit] = folded.length === 1 ? folded.charCodeAt(0) : unit);
}

export function inWord(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const kind = kindOf(text.charCodeAt(at));
  return kind === LETTER || kind === DIGIT || kind === MARK;
}

export const isIdeograph = (text: string, at: number): boolean =>
  kindOf(text.charCodeAt(at) || BLANK) === IDEOGRAPH;
const isLower = (text: string, at: number): boolean => /\p{Ll}/u.test(text.charAt(at));
const isBreak = (unit: number): boolean =>
  unit === 0x0a || unit === 0x0d || unit === 0x2028 || unit === 0x2029;

function spaceEnd(text: string, at: number): number {
  while (at < text.length && fold(text.charCodeAt(at)) === BLANK) at++;
  return at;
}

function breaksIn(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let i = start; i < end; i++) {
    if (isBreak(text.charCodeAt(i)) && !text.startsWith("\r\n", i)) breaks++;
  }
  return breaks;
}

/** Whether a sign parts phrases, unlike those in "38.5", "E. coli", "x-ray" and "DM:s". */
function parts(text: string, at: number, kind: Punctuation): boolean {
  if (kind === "dash") return !inWord(text, at - 1) || text[at] === "—";
  const digit = (i: number): boolean => kindOf(text.charCodeAt(i) || BLANK) === DIGIT;
  if (text.charCodeAt(at) < 0x80 && digit(at - 1) && digit(at + 1)) return false;
  if (text[at] !== "." || !inWord(text, at - 1) || inWord(text, at - 2)) return true;
  return !isLower(text, at + 1) && !isLower(text, at + 2);
}

/** Finds the leftmost longest cues, as whole words where a script has spaces, and punctuation. */
export class CueFinder {
  readonly #root: Branch = { cues: [] };
  /** Whether a phrase opens with this unit: most of a Chinese text needs no other look-up. */
  readonly #opens = new Uint8Array(0x10000);

  constructor(cues: readonly Cue[]) {
    for (const cue of cues) {
      const phrase = cue.phrase.trim().replaceAll(/\s+/g, " ");
      for (const form of new Set([phrase.normalize("NFC"), phrase.normalize("NFD")])) {
        this.#add(form, cue);
      }
    }
  }

  #add(phrase: string, cue: Cue): void {
    if (cue.effect === "exempt" || phrase === "") return;
    this.#opens[fold(phrase.charCodeAt(0))] = 1;
    let branch = this.#root;
    for (let i = 0; i < phrase.length; i++) {
      const unit = fold(phrase.charCodeAt(i));
      const next = (branch.next ??= new Map<number, Branch>());
      if (!next.has(unit)) next.set(unit, { cues: [] });
      branch = next.get(unit)!;
    }
    if (branch.kind === "ignore") return;
    if (isQualifier(cue.effect)) {
      branch.cues.push(cue);
      // A question mark is a cue, and still ends its sentence.
      branch.kind ??= (phrase.length === 1 && PUNCTUATION.get(fold(phrase.charCodeAt(0)))) || "cue";
    } else {
      branch.kind = cue.effect;
      if (cue.effect === "ignore") branch.cues = [];
    }
  }

  /** The longest cue that starts here. */
  cueAt(text: string, start: number): Mark | undefined {
    let found: Branch | undefined;
    let end = start;
    let branch: Branch | undefined = this.#root;
    for (let at = start; at < text.length;) {
      const unit = fold(text.charCodeAt(at));
      branch = branch.next?.get(unit);
      if (!branch) break;
      if (unit === BLANK) {
        const next = spaceEnd(text, at);
        if (breaksIn(text, at, next) > 0 && !isLower(text, next)) break;
        at = next;
      } else if ((at++, branch.kind && !(inWord(text, at) && inWord(text, at - 1)))) {
        found = branch;
        end = at;
      }
    }
    return found && { start, end, kind: found.kind!, cues: found.cues };
  }

  /** In order, between two `paragraph` marks at the text's edges. */
  marksOf(text: string): Mark[] {
    const marks: Mark[] = [];
    const add = (kind: Punctuation, start: number, end: number): number =>
      marks.push({ start, end, kind, cues: NO_CUES });
    add("paragraph", 0, 0);
    let lineStart = 0;
    for (let at = 0; at < text.length;) {
      const unit = fold(text.charCodeAt(at));
      const cue = this.#opens[unit] ? this.cueAt(text, at) : undefined;
      if (cue) {
        marks.push(cue);
        at = cue.end;
      } else if (unit === BLANK) {
        const end = spaceEnd(text, at + 1);
        const breaks = breaksIn(text, at, end);
        if (breaks > 1) add("paragraph", at, end);
        else if (breaks === 0 && text[at] === "\t") add("dash", at, end);
        else if (breaks === 0 && isIdeograph(text, at - 1) && isIdeograph(text, end))
          add("comma", at, end);
        else if (breaks === 1 && !wraps(text, marks, at, end, at - lineStart)) add("line", at, end);
        if (breaks > 0) lineStart = end;
        at = end;
      } else if (inWord(text, at)) {
        while (inWord(text, ++at));
      } else {
        const kind = unit <= 0x3002 ? PUNCTUATION.get(unit) : undefined;
        if (kind && parts(text, at, kind)) add(kind, at, at + 1);
        at++;
      }
    }
    add("paragraph", text.length, text.length);
    return marks;
  }
}

/** Whether a line break falls inside a sentence, as in text that was wrapped at a margin. */
function wraps(text: string, marks: Mark[], start: number, end: number, length: number): boolean {
  const last = marks[marks.length - 1];
  if (last.end === start) {
    if (last.kind === "or" || last.kind === "and" || last.kind === "item") return true;
    if (last.kind === "comma") return isLower(text, end);
    if (last.kind === "end" || last.kind === "colon") return false;
    const answers = marks.at(-2)?.kind === "colon" || marks.at(-2)?.kind === "dash";
    if (last.cues.some(({ place }) => place === "after" || (answers && place === "answer")))
      return false;
    if (last.cues.some(({ place }) => place === "before")) return isLower(text, end);
  }
  return length >= WRAPPED_LINE && isLower(text, end);
}
