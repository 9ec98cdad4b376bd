import { MAX_MODEL_BYTES } from "../../../learning/archive.ts";
import { Network, type Weights } from "../../../neural/network.ts";
import { bert, type Size } from "../network.ts";
import { firstPosition, windowOf, type Config } from "./config.ts";
import { tooLarge } from "./files.ts";
import { A_NEW_COPY, AS_ONNX, refusal } from "../refusal.ts";
import type { Tensor } from "./safetensors.ts";

/** From the names in older files and in DistilBERT's, to BERT's. */
const RENAMED: [RegExp, string][] = [
  [/^(?:bert|distilbert|roberta)\./, ""],
  [/\.gamma$/, ".weight"],
  [/\.beta$/, ".bias"],
  [/^transformer\./, "encoder."],
  [/\.q_lin\./, ".self.query."],
  [/\.k_lin\./, ".self.key."],
  [/\.v_lin\./, ".self.value."],
  [/\.out_lin\./, ".output.dense."],
  [/\.sa_layer_norm\./, ".attention.output.LayerNorm."],
  [/\.ffn\.lin1\./, ".intermediate.dense."],
  [/\.ffn\.lin2\./, ".output.dense."],
  [/\.output_layer_norm\./, ".output.LayerNorm."],
];
/** The parts of pre-training, which a token classifier leaves unused. */
const UNUSED = /^(?:pooler\.|cls\.|lm_head\.|vocab_|embeddings\.(?:position|token_type)_ids$)/;
const tableName = (kind: string): string => `embeddings.${kind}_embeddings.weight`;

/** The weights that the network needs. Without `labels`, those of the encoder alone. */
export function weightsOf(
  given: [string, Tensor][],
  config: Config,
  size: Size,
  labels?: number,
): Weights {
  const left = new Map(
    given.map(([name, tensor]) => [
      RENAMED.reduce((renamed, [from, to]) => renamed.replace(from, to), name),
      tensor,
    ]),
  );
  let bytes = 0;
  function take(name: string, columns: number, fits: (rows: number) => boolean): Tensor {
    const tensor = left.get(name);
    const shape = tensor?.shape.length === 1 ? [1, ...tensor.shape] : tensor?.shape;
    if (shape?.length !== 2 || shape[1] !== columns || !fits(shape[0])) {
      const cause = `The weights do not fit config.json: ${name} is missing or of another size`;
      throw refusal("damaged-model", cause, A_NEW_COPY);
    }
    if ((bytes += 4 * shape[0] * columns) > MAX_MODEL_BYTES) throw tooLarge();
    left.delete(name);
    return tensor!;
  }

  const { width } = size;
  const [first, end] = [firstPosition(config), firstPosition(config) + windowOf(config)];
  const net = new Network();
  bert(net, size, labels ?? 1);
  const needed = net.parameters
    .filter(({ name }) => labels || !name.startsWith("classifier."))
    .map(({ name, rows, columns }) => [name, take(name, columns, (n) => n === rows)] as const);
  const pieces = take(tableName("word"), width, Boolean);
  const places = take(tableName("position"), width, (rows) => rows >= end);
  const types =
    config.model_type === "distilbert" ? undefined : take(tableName("token_type"), width, Boolean);
  // Running without a CRF or another layer that the model was trained with would misjudge it.
  if (labels && [...left.keys()].some((name) => !UNUSED.test(name))) {
    throw refusal("custom-code", "The weights hold layers that config.json does not name", AS_ONNX);
  }

  // Every piece is of the first type, so that type's embedding goes in with the positions.
  const type = types?.read();
  const positions = places
    .read()
    .subarray(first * width, end * width)
    .map((value, i) => value + (type?.[i % width] ?? 0));
  const read = Object.fromEntries(needed.map(([name, tensor]) => [name, tensor.read()]));
  return { ...read, pieces: pieces.read(), positions };
}
