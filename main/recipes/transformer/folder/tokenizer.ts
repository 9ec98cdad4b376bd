import { z } from "zod";
import { refusal } from "../refusal.ts";
import type { Folder } from "./files.ts";

/** Older files give a token as an object. */
const token = (usual: string): z.ZodType<string> =>
  z
    .union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)])
    .nullish()
    .transform((given) => given ?? usual);

const optionsSchema = z.object({
  tokenizer_class: z.string().nullish(),
  model_max_length: z.number().min(8).nullish(),
  do_lower_case: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().optional(),
  add_prefix_space: z.boolean().nullish(),
  unk_token: token("[UNK]"),
  cls_token: token("[CLS]"),
  sep_token: token("[SEP]"),
  pad_token: token("[PAD]"),
  mask_token: token("[MASK]"),
});
type Options = z.infer<typeof optionsSchema>;

const step = z.looseObject({ type: z.string() }).nullish();
const specSchema = z.looseObject({
  model: z.looseObject({}),
  normalizer: step,
  pre_tokenizer: step,
});
type Spec = z.infer<typeof specSchema>;

/** Other classes keep a vocab.txt too, but cut words in their own Python. */
const WORD_PIECE = /^(?:Bert|DistilBert|Electra|MobileBert|ConvBert)Tokenizer(?:Fast)?$/;

/** What transformers' BertTokenizer makes of a vocab.txt. */
function fromVocabulary(folder: Folder, options: Options): Spec {
  const pieces = folder
    .text("vocab.txt")
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
  const ids = new Map(pieces.map((piece, id) => [piece, id]));
  const { unk_token, cls_token, sep_token, pad_token, mask_token } = options;
  const marks = [unk_token, cls_token, sep_token, pad_token, mask_token];
  const added = [
    ...marks.filter((mark) => ids.has(mark)).map((mark) => [mark, ids.get(mark)!] as const),
    ...Object.entries(folder.json("added_tokens.json", z.record(z.string(), z.int().min(0)))),
  ];
  return {
    version: "1.0",
    added_tokens: added
      .sort((a, b) => a[1] - b[1])
      .map(([content, id]) => {
        const special = marks.includes(content);
        const plain = { single_word: false, lstrip: false, rstrip: false };
        return { id, content, ...plain, special, normalized: !special };
      }),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: true,
      // Where no file says, the vocabulary shows whether the model knows capitals.
      lowercase: !pieces.some((piece) => /^\p{Lu}\p{Ll}/u.test(piece)),
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: {
      type: "BertProcessing",
      sep: [sep_token, ids.get(sep_token)],
      cls: [cls_token, ids.get(cls_token)],
    },
    model: {
      type: "WordPiece",
      unk_token,
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(ids),
    },
  };
}

function specIn(folder: Folder, options: Options): Spec {
  if (folder.has("tokenizer.json")) return folder.json("tokenizer.json", specSchema);
  if (folder.has("vocab.txt") && WORD_PIECE.test(options.tokenizer_class ?? "BertTokenizer")) {
    return fromVocabulary(folder, options);
  }
  throw refusal("bad-tokenizer", "The folder has no tokenizer that can be read", "tokenizer.json");
}

/** The text of a tokenizer.json. As in transformers, tokenizer_config.json overrules the file's. */
export function tokenizerIn(folder: Folder): { tokenizer: string; longest: number } {
  const options = folder.json("tokenizer_config.json", optionsSchema);
  const spec = specIn(folder, options);
  const { normalizer, pre_tokenizer: splitter } = spec;
  if (normalizer?.type === "BertNormalizer") {
    normalizer.lowercase = options.do_lower_case ?? normalizer.lowercase;
    normalizer.strip_accents = options.strip_accents ?? normalizer.strip_accents;
    normalizer.handle_chinese_chars =
      options.tokenize_chinese_chars ?? normalizer.handle_chinese_chars;
  }
  if (splitter?.type === "ByteLevel") {
    splitter.add_prefix_space = options.add_prefix_space ?? splitter.add_prefix_space;
  }
  return {
    tokenizer: JSON.stringify(spec),
    longest: Math.floor(options.model_max_length ?? Infinity),
  };
}
