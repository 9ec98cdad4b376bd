import { z } from "zod";
import { LONGEST, SHORTEST } from "../contents.ts";
import { sizeSchema, type Size } from "../network.ts";
import { A_NEW_COPY, AS_ONNX, refusal } from "../refusal.ts";

const number = z.number().optional();

/** The names and defaults are those of transformers' `BertConfig` and `DistilBertConfig`. */
export const configSchema = z.object({
  model_type: z.string().max(100).default("bert"),
  architectures: z.array(z.string().max(100)).nullish(),
  auto_map: z.unknown().optional(),
  id2label: z.record(z.string().regex(/^\d+$/), z.string().min(1).max(200)).nullish(),
  max_position_embeddings: z.int().default(512),
  pad_token_id: z
    .int()
    .min(0)
    .max(2 ** 30)
    .nullish(),
  position_embedding_type: z.string().nullish(),
  is_decoder: z.boolean().optional(),
  layer_norm_eps: z.number().default(1e-12),
  hidden_size: z.number().default(768),
  num_hidden_layers: z.number().default(12),
  num_attention_heads: z.number().default(12),
  intermediate_size: z.number().default(3072),
  hidden_act: z.string().default("gelu"),
  dim: number,
  n_layers: number,
  n_heads: number,
  hidden_dim: number,
  activation: z.string().optional(),
});
export type Config = z.infer<typeof configSchema>;

/** CamemBERT is RoBERTa under another name. */
const ROBERTAS = new Set(["roberta", "xlm-roberta", "camembert"]);

/** RoBERTa counts positions from just past the id of its padding. */
export function firstPosition({ model_type: type, pad_token_id: pad }: Config): number {
  return ROBERTAS.has(type) ? (pad ?? 1) + 1 : 0;
}

export function windowOf(config: Config): number {
  const places = config.max_position_embeddings - firstPosition(config);
  if (places >= SHORTEST) return Math.min(places, LONGEST);
  throw refusal("damaged-model", "config.json has too few positions", A_NEW_COPY);
}

/** BIOES for the 200 categories that a model can have. */
const MOST_LABELS = 801;
const OTHER_TASK = /For(?:SequenceClassification|QuestionAnswering|MultipleChoice)$/;

/** Nothing if the labels have no names, or are not for tokens. */
export function labelsOf({ architectures, id2label }: Config): string[] | undefined {
  const count = Object.keys(id2label ?? {}).length;
  const labels = Array.from({ length: count }, (_, id) => id2label![id]);
  const isOtherTask = architectures?.some((name) => OTHER_TASK.test(name));
  if (isOtherTask || labels.every((label) => /^LABEL_\d+$/.test(label))) return undefined;
  if (count <= MOST_LABELS && labels.every(Boolean)) return labels;
  const cause = `id2label in config.json skips a number, or has over ${MOST_LABELS} labels`;
  throw refusal("damaged-model", cause, A_NEW_COPY);
}

/** The network to build, or the refusal that says why none can be. */
export function sizeOf(config: Config): Size | Error {
  const type = config.model_type;
  if (config.auto_map) {
    return refusal("custom-code", "This model needs its own code, which is never run", AS_ONNX);
  }
  if (!["bert", "distilbert", ...ROBERTAS].includes(type)) {
    const cause = `Only BERT, DistilBERT, RoBERTa and XLM-RoBERTa run from their weights, and this is "${type}"`;
    return refusal("unsupported-model", cause, AS_ONNX);
  }
  const { data: size } = sizeSchema.safeParse({
    width: config.dim ?? config.hidden_size,
    layers: config.n_layers ?? config.num_hidden_layers,
    heads: config.n_heads ?? config.num_attention_heads,
    inner: config.hidden_dim ?? config.intermediate_size,
    activation: config.activation ?? config.hidden_act,
    epsilon: config.layer_norm_eps,
  });
  const isPlain = (config.position_embedding_type ?? "absolute") === "absolute";
  if (size && isPlain && !config.is_decoder) return size;
  const cause = `config.json gives ${type} sizes, an activation or positions that cannot be built`;
  return refusal("unsupported-model", cause, AS_ONNX);
}
