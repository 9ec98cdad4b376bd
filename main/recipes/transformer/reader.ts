import { Tokenizer } from "tokenizers";
import { z } from "zod";
import { isUnspaced } from "../../text/characters.ts";
import { offsetsOf } from "../../text/code-points.ts";
import { trimSpan } from "../../text/spans.ts";
import type { Tokens } from "../../text/tokens.ts";
import { refusal } from "./refusal.ts";

/** A note as word pieces, without the marks that open and close a sequence. */
export interface Pieces {
  ids: Int32Array;
  words: Tokens;
  /** For each word, the index of its first piece. */
  firsts: number[];
}

export interface Reader {
  read: (text: string) => Promise<Pieces>;
  /** The ids of marks such as [CLS] and [SEP]. */
  opening: number[];
  closing: number[];
  largestId: number;
}

/** How a text is parted into words, beyond what its tokenizer does. */
interface Parting {
  /** What is cut into pieces by itself, in the syntax of the tokenizer's regular expressions. */
  apart: string;
  /** Found at the seam of two pieces, it makes them two words. */
  seam: RegExp;
}

const WORDS: Parting = {
  apart: String.raw`\p{Han}`,
  // BERT's punctuation, which SentencePiece leaves on the word before it.
  seam: /[\s\p{Script=Han}\p{P}!-/:-@[-`{-~]/u,
};
/** Chinese models learn from a character a line, so that letters and digits are words too. */
const CHARACTERS: Parting = { apart: String.raw`\S\p{M}*`, seam: /\s|\P{M}$/u };
/** Han pieces are two thirds of Chinese BERT's vocabulary, and under a fifth of multilingual ones. */
const CHINESE_SHARE = 1 / 3;

const specSchema = z.looseObject({
  model: z.looseObject({}),
  pre_tokenizer: z.looseObject({ type: z.string() }).nullish(),
});

function tokenizerOf(json: string, { apart }: Parting): Tokenizer {
  const spec = specSchema.parse(JSON.parse(json));
  const own = spec.pre_tokenizer;
  const split = { type: "Split", pattern: { Regex: apart }, behavior: "Isolated", invert: false };
  return Tokenizer.fromString(
    JSON.stringify({
      ...spec,
      // A saved tokenizer keeps the cutting, padding and random merges that it was trained with.
      truncation: null,
      padding: null,
      model: { ...spec.model, dropout: undefined },
      pre_tokenizer: { type: "Sequence", pretokenizers: own ? [split, own] : [split] },
    }),
  );
}

async function read(tokenizer: Tokenizer, { seam }: Parting, text: string): Promise<Pieces> {
  const encoding = await tokenizer.encode(text, null, { addSpecialTokens: false });
  const { toUtf16 } = offsetsOf(text);
  const groups = encoding.getWordIds();
  const [starts, ends, firsts]: number[][] = [[], [], []];
  let blank = -2;
  encoding.getOffsets().forEach(([from, to], piece) => {
    const range = trimSpan(text, { start: toUtf16(from), end: toUtf16(to), category: "" });
    if (!range) {
      blank = piece;
      return;
    }
    const { start, end } = range;
    const last = ends.length - 1;
    // The bytes of one character can be several pieces, which then overlap.
    const previous = (): string =>
      Array.from(text.slice(Math.max(0, ends[last] - 2), ends[last])).at(-1)!;
    const next = String.fromCodePoint(text.codePointAt(start)!);
    const continues =
      last >= 0 &&
      (start < ends[last] || !seam.test(previous() + text.slice(ends[last], start) + next));
    if (continues) ends[last] = Math.max(ends[last], end);
    else {
      starts.push(start);
      ends.push(end);
      // A word's mark of a leading space can be a piece by itself, and then holds its label.
      firsts.push(blank === piece - 1 && groups[blank] === groups[piece] ? blank : piece);
    }
  });
  return { ids: Int32Array.from(encoding.getIds()), words: { starts, ends }, firsts };
}

/**
 * `json` is the text of a `tokenizer.json`. Chinese text is read a character at a time by a model
 * that is Chinese or `isOurs`. Any other would not know a name that was spelt out so.
 */
export async function openReader(json: string, isOurs: boolean): Promise<Reader> {
  try {
    const tokenizer = tokenizerOf(json, WORDS);
    const probe = await tokenizer.encode("a");
    const [ids, isMark] = [probe.getIds(), probe.getSpecialTokensMask()];
    const vocabulary = Object.entries(tokenizer.getVocab());
    const han = vocabulary.filter(([piece]) => /\p{Script=Han}/u.test(piece));
    const spellsOut = isOurs || han.length > CHINESE_SHARE * vocabulary.length;
    let speller: Tokenizer | undefined;
    return {
      read: (text) =>
        spellsOut && isUnspaced(text)
          ? read((speller ??= tokenizerOf(json, CHARACTERS)), CHARACTERS, text)
          : read(tokenizer, WORDS, text),
      opening: ids.slice(0, isMark.indexOf(0)),
      closing: ids.slice(isMark.lastIndexOf(0) + 1),
      largestId: vocabulary.reduce((most, [, id]) => Math.max(most, id), Math.max(...ids)),
    };
  } catch (cause) {
    throw refusal("bad-tokenizer", "The tokenizer cannot be read", "a new tokenizer.json", cause);
  }
}

/** A stretch of a note's pieces, between the marks. */
export function sequenceOf({ opening, closing }: Reader, ids: Int32Array): Int32Array {
  return Int32Array.from([...opening, ...ids, ...closing]);
}
