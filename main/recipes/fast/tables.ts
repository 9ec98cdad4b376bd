import { indexOf, KeyIndex } from "../../learning/keys.ts";
import type { Random } from "../../learning/random.ts";
import type { Weights } from "../../neural/network.ts";
import { contextVectors } from "./context-vectors.ts";
import { pairKey } from "./features.ts";
import { PADDING, type Forms } from "./forms.ts";
import { COLUMNS, type Table } from "./network.ts";

const MOST_WORDS = 50_000;
const MOST_PAIRS = 80_000;
const MOST_SPELLINGS = 60_000;
const CONTEXTS = 4000;
/** The typical size of a number in a vector that is learned from contexts. */
const SCALE = 0.6;

/** The commonest keys that occur at least so often, the commonest first. */
function commonest(keys: Iterable<number>, least: number, most: number): number[] {
  const index = new KeyIndex();
  const counts = [0];
  for (const key of keys) {
    const id = index.add(key);
    counts[id] = (counts[id] ?? 0) + 1;
  }
  const ids = [...counts.keys()].filter((id) => id > 0 && counts[id] >= least);
  return ids
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, most)
    .map((id) => index.keys[id - 1]);
}

/** The texts' words end to end, with a padding word round each text. */
function streamOf(texts: Int32Array[], forms: Forms): Int32Array {
  const stream = new Int32Array(texts.reduce((sum, { length }) => sum + length + 1, 1)).fill(
    PADDING,
  );
  texts.reduce((at, text) => (stream.set(text, at), at + text.length + 1), 1);
  return stream.map((form) => forms.words[form]);
}

const pairsOf = (words: Int32Array): Int32Array =>
  words.map((word, i) => pairKey(words[i - 1] ?? word, word));

export interface Tables {
  /** The row of each key. Row 0 is for all others. */
  spellings: KeyIndex;
  pairs: KeyIndex;
  /** A word's vector from its contexts; zeros for a rare one. */
  vectorOf: (word: number) => Float32Array;
  /** Starts the rows of words and pairs from their contexts in all the text. */
  pretrain: (weights: Weights) => void;
}

export function tablesOf(
  labelled: Int32Array[],
  unlabelled: Int32Array[],
  forms: Forms,
  keysOf: (form: number) => number[],
  random: Random,
): Tables {
  const words = streamOf([...labelled, ...unlabelled], forms);
  const pairs = pairsOf(words);
  const commonWords = commonest(words, 2, MOST_WORDS);
  const commonPairs = commonest(pairs, 3, MOST_PAIRS);
  const uses = new Int32Array(forms.written.length);
  for (const text of labelled) for (const form of text) uses[form]++;
  // A run of letters must be in two words to say more than the word does.
  const used = uses.keys().filter((form) => uses[form] > 0);
  const spellings = commonest(
    used.flatMap((form) => keysOf(form).slice(1)),
    2,
    MOST_SPELLINGS,
  );
  const tables = {
    spellings: indexOf([...commonWords, ...spellings]),
    pairs: indexOf(commonPairs),
  };

  const known = indexOf(commonWords);
  const items = words.map((word) => known.idOf(word));
  const contexts = items.map((id) => (id <= CONTEXTS ? id : 0));
  const contextCount = Math.min(CONTEXTS, commonWords.length);
  const vectorsOf = (
    table: Table,
    own: Int32Array,
    itemCount: number,
    offsets: number[],
  ): Float32Array => {
    return contextVectors(
      { items: own, itemCount, contexts, contextCount, offsets },
      COLUMNS[table],
      random,
    );
  };
  const pairItems = pairs.map((pair) => tables.pairs.idOf(pair));
  const vectors = {
    spellings: vectorsOf("spellings", items, commonWords.length, [-2, -1, 1, 2]),
    pairs: vectorsOf("pairs", pairItems, commonPairs.length, [-3, -2, 1, 2]),
  };

  return {
    ...tables,
    vectorOf(word) {
      const start = known.idOf(word) * COLUMNS.spellings;
      return vectors.spellings.subarray(start, start + COLUMNS.spellings);
    },
    pretrain(weights) {
      for (const table of ["spellings", "pairs"] as const) {
        const scale = SCALE * Math.sqrt(COLUMNS[table]);
        vectors[table].forEach((value, i) => (weights[table][i] += value * scale));
      }
    },
  };
}
