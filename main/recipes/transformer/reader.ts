import { Tokenizer } from "tokenizers";
import { z } from "zod";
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
  largestId: () => number;
}

/** BERT's tokenizer makes a word of each Han character by itself. This does so for the others. */
const HAN_APART = {
  type: "Split",
  pattern: { Regex: String.raw`\p{Han}` },
  behavior: "Isolated",
  invert: false,
};
/** White space, Han, and BERT's punctuation, which SentencePiece leaves on the word before it. */
const PARTING = /[\s\p{Script=Han}\p{P}!-/:-@[-`{-~]/u;

const specSchema = z.looseObject({
  model: z.looseObject({}),
  pre_tokenizer: z.looseObject({ type: z.string() }).nullish(),
});

function tokenizerOf(json: string): Tokenizer {
  const spec = specSchema.parse(JSON.parse(json));
  const own = spec.pre_tokenizer;
  const steps = own?.type === "BertPreTokenizer" ? [own] : own ? [HAN_APART, own] : [HAN_APART];
  return Tokenizer.fromString(
    JSON.stringify({
      ...spec,
      // A saved tokenizer keeps the cutting, padding and random merges that it was trained with.
      truncation: null,
      padding: null,
      model: { ...spec.model, dropout: undefined },
      pre_tokenizer: { type: "Sequence", pretokenizers: steps },
    }),
  );
}

async function read(tokenizer: Tokenizer, text: string): Promise<Pieces> {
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
    const seam = (): string => [...text.slice(Math.max(0, ends[last] - 2), ends[last])].at(-1)!;
    const next = String.fromCodePoint(text.codePointAt(start)!);
    const continues =
      last >= 0 &&
      (start < ends[last] || !PARTING.test(seam() + text.slice(ends[last], start) + next));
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

/** `json` is the text of a `tokenizer.json`. */
export async function openReader(json: string): Promise<Reader> {
  try {
    const tokenizer = tokenizerOf(json);
    const probe = await tokenizer.encode("a");
    const [ids, isMark] = [probe.getIds(), probe.getSpecialTokensMask()];
    return {
      read: (text) => read(tokenizer, text),
      opening: ids.slice(0, isMark.indexOf(0)),
      closing: ids.slice(isMark.lastIndexOf(0) + 1),
      largestId: () =>
        [...Object.values(tokenizer.getVocab()), ...ids].reduce((a, b) => Math.max(a, b)),
    };
  } catch (cause) {
    throw refusal("bad-tokenizer", "The tokenizer cannot be read", "a new tokenizer.json", cause);
  }
}

/** A stretch of a note's pieces, between the marks. */
export function sequenceOf({ opening, closing }: Reader, ids: Int32Array): Int32Array {
  return Int32Array.from([...opening, ...ids, ...closing]);
}
