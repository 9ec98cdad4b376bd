import type { Range } from "../text/note.ts";
import {
  BLANK,
  breaksIn,
  inWord,
  isDigit,
  isIdeograph,
  isLower,
  spaceEnd,
  traitAt,
  WORDY,
} from "./cue-characters.ts";
import { isQualifier, type Cue, type Limit } from "./cues.ts";
import { ROOT, Trie } from "./trie.ts";

type Punctuation =
  "end" | "line" | "paragraph" | "comma" | "item" | "colon" | "dash" | "open" | "close";

/** A cue or a piece of punctuation in a text. */
export interface Mark extends Range {
  kind: Limit | Punctuation | "cue";
  /** The qualifying cues that have this phrase. */
  cues: readonly Cue[];
  /** A `closed` phrase comes just before it, or a `degree` after it: a list may well end here. */
  wary: boolean;
}

/** What a phrase does. */
interface Meaning {
  kind: Mark["kind"];
  cues: Cue[];
}

const NO_CUES: readonly Cue[] = [];
/** Once folded, all punctuation lies below this. */
const FIRST_HAN = 0x4e00;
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

const extendHash = (hash: number, trait: number): number => (hash * 31 + trait) & 0xffff;

/** Whether a sign parts phrases, unlike those in "38.5", "E. coli", "x-ray" and "DM:s". */
function parts(text: string, at: number, kind: Punctuation): boolean {
  if (kind === "dash") return !inWord(text, at - 1) || text[at] === "—";
  if (text.charCodeAt(at) < 0x80 && isDigit(text, at - 1) && isDigit(text, at + 1)) return false;
  if (text[at] !== "." || !inWord(text, at - 1) || inWord(text, at - 2)) return true;
  return !isLower(text, at + 1) && !isLower(text, at + 2);
}

/** Finds the leftmost longest cues, as whole words where a script has spaces, and punctuation. */
export class CueFinder {
  readonly #trie: Trie;
  /** By the hash of each phrase's first word or sign. Most of a text needs no other look-up. */
  readonly #opens = new Uint8Array(0x10000);
  /** By the trie's node. */
  readonly #meanings: (Meaning | undefined)[];

  constructor(cues: readonly Cue[]) {
    const forms = cues.flatMap((cue) => {
      const phrase = cue.phrase.trim().replaceAll(/\s+/g, " ").normalize();
      if (cue.effect === "exempt" || phrase === "") return [];
      return Array.from(new Set([phrase, phrase.normalize("NFD")]), (form) => ({ form, cue }));
    });
    const units = forms.reduce((sum, { form }) => sum + form.length, 0);
    this.#trie = new Trie(units);
    this.#meanings = Array.from({ length: ROOT + units + 1 });
    for (const { form, cue } of forms) this.#add(form, cue);
  }

  #add(phrase: string, cue: Cue): void {
    let hash = extendHash(0, traitAt(phrase, 0));
    for (let i = 1; inWord(phrase, 0) && inWord(phrase, i); i++) {
      hash = extendHash(hash, traitAt(phrase, i));
    }
    this.#opens[hash] = 1;
    let node = ROOT;
    for (let i = 0; i < phrase.length; i++) node = this.#trie.grow(node, traitAt(phrase, i));
    // A question mark is a cue, and still ends its sentence.
    const sign = phrase.length === 1 ? PUNCTUATION.get(traitAt(phrase, 0)) : undefined;
    const meaning = (this.#meanings[node] ??= { kind: sign ?? "cue", cues: [] });
    if (meaning.kind === "ignore") return;
    if (isQualifier(cue.effect)) meaning.cues.push(cue);
    else meaning.kind = cue.effect as Limit;
    if (cue.effect === "ignore") meaning.cues = [];
  }

  /** The longest cue that starts here. */
  cueAt(text: string, start: number): Mark | undefined {
    let found: Meaning | undefined;
    let end = start;
    for (let at = start, node = ROOT; at < text.length;) {
      const unit = traitAt(text, at);
      node = this.#trie.next(node, unit);
      if (node === 0) break;
      if (unit === BLANK) {
        const next = spaceEnd(text, at);
        if (breaksIn(text, at, next) > 0 && !isLower(text, next)) break;
        at = next;
        continue;
      }
      const meaning = this.#meanings[node];
      at++;
      if (meaning && !(inWord(text, at) && inWord(text, at - 1))) {
        found = meaning;
        end = at;
      }
    }
    return found && { start, end, kind: found.kind, cues: found.cues, wary: false };
  }

  /** In order, between two `paragraph` marks at the text's edges. */
  marksOf(text: string): Mark[] {
    const marks: Mark[] = [];
    // One character may follow a closed phrase, as in 过敏史.
    let closedUntil = -1;
    const add = (kind: Punctuation, start: number, end: number): number =>
      marks.push({ start, end, kind, cues: NO_CUES, wary: start <= closedUntil });
    add("paragraph", 0, 0);
    let lineStart = 0;
    const opens = this.#opens;
    const { length } = text;
    for (let at = 0, end; at < length; at = end) {
      const unit = traitAt(text, at);
      let hash = extendHash(0, unit);
      end = at + 1;
      if (unit >= WORDY) {
        for (let next; end < length && (next = traitAt(text, end)) >= WORDY; end++) {
          hash = extendHash(hash, next);
        }
      }
      const cue = opens[hash] ? this.cueAt(text, at) : undefined;
      if (cue) {
        // These two stay ordinary words of their item, so they leave no mark of their own.
        if (cue.kind === "closed") closedUntil = cue.end + 1;
        else if (cue.kind === "degree") marks[marks.length - 1].wary = true;
        else marks.push(cue);
        end = cue.end;
      } else if (unit === BLANK) {
        if (text.charCodeAt(at) === BLANK && inWord(text, end)) continue;
        end = spaceEnd(text, end);
        const breaks = breaksIn(text, at, end);
        if (breaks > 1) add("paragraph", at, end);
        else if (breaks === 1) {
          if (!wraps(text, marks, at, end, at - lineStart)) add("line", at, end);
        } else if (text[at] === "\t") add("dash", at, end);
        else if (isIdeograph(text, at - 1) && isIdeograph(text, end)) add("comma", at, end);
        if (breaks > 0) lineStart = end;
      } else if (unit < FIRST_HAN) {
        const kind = PUNCTUATION.get(unit);
        if (kind && parts(text, at, kind)) add(kind, at, end);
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
    if (last.cues.some(({ place }) => place === "before" || place === "sentence"))
      return isLower(text, end);
  }
  return length >= WRAPPED_LINE && isLower(text, end);
}
