import { foldToken } from "../../learning/embeddings.ts";
import { mix, NO_KEY } from "../../learning/keys.ts";
import { DIGIT, kindOf, LETTER, MARK } from "../../text/characters.ts";
import type { Tokens } from "../../text/tokens.ts";

/** A key bears on the tags of tokens at most this far from its own. */
export const REACH = 2;

/** The first and last token, counted from its own, that each of a position's keys bears on. */
type Window = [number, number];
const WORD: Window = [-REACH, REACH];
/** A bigram belongs to its second token. */
const BIGRAM: Window = [-REACH, REACH - 1];
/** Where a token is a word, bigrams further off add size and no accuracy. */
const NEAR_BIGRAM: Window = [-1, 0];
const OWN: Window = [0, 0];
const PREFIXES = 4;
const SUFFIXES = 5;

const [WORD_SEED, SUFFIX_SEED, SHAPE_SEED, PREFIX_MARK, BEFORE, AFTER] = [1, 2, 3, 4, 5, 6].map(
  (i) => Math.imul(i, 0x9e3779b9),
);

/** For each UTF-16 unit, its shape in the high half and its folded form in the low; 0 if not yet seen. */
const known = new Int32Array(0x10000);
/** In place of a folded form, for a unit that can be folded only with its whole token. */
const IN_CONTEXT = 0xffff;
const UNSHAPED = 1;

function describe(unit: number): number {
  const character = String.fromCharCode(unit);
  const folded = foldToken(character);
  const kind = kindOf(unit);
  const alone = folded.length === 1 && kind !== MARK && character.isWellFormed();
  let shape = folded.charCodeAt(0);
  if (kind === MARK) shape = UNSHAPED;
  else if (kind === DIGIT) shape = 0x30;
  else if (kind === LETTER) shape = character === character.toLowerCase() ? 0x61 : 0x41;
  return (known[unit] = (shape << 16) | (alone ? folded.charCodeAt(0) : IN_CONTEXT));
}

/** Turns a sentence into 32-bit keys, with no strings made on the way. */
export class Features {
  readonly windows: Window[];
  /** `windows.length` keys for each position: one before the sentence, its tokens, and one after. */
  keys = new Int32Array(0);
  private readonly affixes: boolean;
  private units = new Uint16Array(64);

  constructor(affixes: boolean) {
    this.affixes = affixes;
    const spelling = Array.from({ length: 1 + PREFIXES + SUFFIXES }, () => OWN);
    this.windows = affixes ? [WORD, NEAR_BIGRAM, ...spelling] : [WORD, BIGRAM];
  }

  /** Fills `keys` for the tokens from `first` up to `end`, and returns their number. */
  extract(text: string, { starts, ends }: Tokens, first: number, end: number): number {
    const width = this.windows.length;
    const count = (end - first + 2) * width;
    if (this.keys.length < count) this.keys = new Int32Array(2 * count);
    const keys = this.keys.fill(NO_KEY, 0, count);
    keys[0] = BEFORE;
    keys[count - width] = AFTER;
    for (let t = first, at = width; t < end; t++, at += width) {
      this.readToken(text, starts[t], ends[t], at);
    }
    for (let at = width; at < count; at += width) {
      keys[at + 1] = mix(mix(keys[at - width], WORD_SEED), keys[at]);
    }
    return count;
  }

  private readToken(text: string, start: number, end: number, at: number): void {
    let length = end - start;
    if (this.units.length < length) this.units = new Uint16Array(2 * length);
    let { units } = this;
    let shape = SHAPE_SEED;
    let simple = true;
    for (let i = 0, last = UNSHAPED; i < length; i++) {
      const unit = text.charCodeAt(start + i);
      const entry = known[unit] || describe(unit);
      if ((units[i] = entry & 0xffff) === IN_CONTEXT) simple = false;
      if (entry >>> 16 !== last && entry >>> 16 !== UNSHAPED)
        shape = mix(shape, (last = entry >>> 16));
    }
    if (!simple) {
      const folded = foldToken(text.slice(start, end));
      length = folded.length;
      units = Uint16Array.from({ length }, (_, i) => folded.charCodeAt(i));
    }
    const { keys, affixes } = this;
    let word = WORD_SEED;
    for (let i = 0; i < length; i++) {
      word = mix(word, units[i]);
      if (affixes && i < PREFIXES) keys[at + 3 + i] = word ^ PREFIX_MARK;
    }
    keys[at] = word;
    if (!affixes) return;
    keys[at + 2] = shape;
    for (let i = 0, suffix = SUFFIX_SEED; i < SUFFIXES && i < length; i++) {
      keys[at + 3 + PREFIXES + i] = suffix = mix(suffix, units[length - 1 - i]);
    }
  }
}
