// Tiny tokenizers of each kind, as transformers saves them.

const WORDS = "Söker för Har haft Ingen ångest gastrit kronisk sedan dagar Får Tar nu".split(" ");
const CHARACTERS = Array.from(
  new Set(`${WORDS.join("")}bPcdAvlx0123456789.,，。患者既往自诉发热咳嗽高血压天口服布洛芬胰岛素`),
);
const MARKS = ["<s>", "<pad>", "</s>", "<unk>"];

export const WORD_PIECES = [
  ..."[PAD] [UNK] [CLS] [SEP] [MASK] bron ##kit".split(" "),
  ...WORDS,
  ...CHARACTERS.flatMap((character) => [character, `##${character}`]),
];

/** GPT-2's printable stand-in for each byte. */
function byteAlphabet() {
  let next = 256;
  return Array.from({ length: 256 }, (_, byte) => {
    const isPrintable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
    return String.fromCodePoint(isPrintable ? byte : next++);
  });
}

const MERGES = ["g a", "ga s", "Ġ gas", "t r", "tr i", "tri t", "Ġ n", "Ġn u", "Ã ¥"];
export const BYTE_PAIRS = [
  ...MARKS,
  ...byteAlphabet(),
  ...MERGES.map((pair) => pair.replace(" ", "")),
];
export const UNIGRAMS = [...MARKS, "▁", "发热", ...WORDS.map((word) => `▁${word}`), ...CHARACTERS];

const common = {
  version: "1.0",
  // Left from training, as in many a saved tokenizer.
  truncation: { direction: "Right", max_length: 8, strategy: "LongestFirst", stride: 0 },
  added_tokens: MARKS.map((content, id) => {
    const plain = { single_word: false, lstrip: false, rstrip: false, normalized: false };
    return { id, content, special: true, ...plain };
  }),
  post_processor: {
    type: "RobertaProcessing",
    sep: ["</s>", 2],
    cls: ["<s>", 0],
    trim_offsets: true,
    add_prefix_space: true,
  },
};

export const BPE = {
  ...common,
  pre_tokenizer: { type: "ByteLevel", add_prefix_space: true, trim_offsets: true },
  model: {
    type: "BPE",
    vocab: Object.fromEntries(BYTE_PAIRS.map((piece, id) => [piece, id])),
    merges: MERGES,
  },
};

export const UNIGRAM = {
  ...common,
  normalizer: { type: "NFKC" },
  pre_tokenizer: {
    type: "Sequence",
    pretokenizers: [
      { type: "WhitespaceSplit" },
      { type: "Metaspace", replacement: "▁", prepend_scheme: "always" },
    ],
  },
  model: { type: "Unigram", unk_id: 3, vocab: UNIGRAMS.map((piece) => [piece, -1]) },
};
