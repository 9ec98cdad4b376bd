import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import proto from "onnx-proto";
import { Random } from "../../../main/learning/random.ts";
import { BPE, BYTE_PAIRS, UNIGRAM, UNIGRAMS, WORD_PIECES } from "./tokenizers.ts";

export const TYPES = ["bert", "distilbert", "roberta", "xlm-roberta"] as const;
type Type = (typeof TYPES)[number];
const LABELS = ["O", "B-disorder", "I-disorder", "B-drug", "I-drug"];
const [WIDTH, INNER, LAYERS, HEADS, POSITIONS] = [16, 24, 2, 2, 34];

const piecesOf = (type: Type) =>
  type === "roberta" ? BYTE_PAIRS : type === "xlm-roberta" ? UNIGRAMS : WORD_PIECES;

type Shapes = Record<string, number[]>;

/** The tensors that transformers saves, by its names. */
function shapesOf(type: Type, labels: number): Shapes {
  const shapes: Shapes = {};
  const layer = (name: string, rows: number, columns?: number) => {
    shapes[`${name}.weight`] = columns ? [rows, columns] : [rows];
    shapes[`${name}.bias`] = [rows];
  };
  const root = type.replace("xlm-", "");
  const isDistilled = type === "distilbert";
  shapes[`${root}.embeddings.word_embeddings.weight`] = [piecesOf(type).length, WIDTH];
  shapes[`${root}.embeddings.position_embeddings.weight`] = [POSITIONS, WIDTH];
  if (!isDistilled) shapes[`${root}.embeddings.token_type_embeddings.weight`] = [2, WIDTH];
  layer(`${root}.embeddings.LayerNorm`, WIDTH);
  const names = isDistilled
    ? "attention.q_lin attention.k_lin attention.v_lin attention.out_lin ffn.lin1 ffn.lin2 sa_layer_norm output_layer_norm"
    : "attention.self.query attention.self.key attention.self.value attention.output.dense intermediate.dense output.dense attention.output.LayerNorm output.LayerNorm";
  for (let i = 0; i < LAYERS; i++) {
    names.split(" ").forEach((name, k) => {
      const whole = `${root}.${isDistilled ? "transformer" : "encoder"}.layer.${i}.${name}`;
      layer(whole, k === 4 ? INNER : WIDTH, k > 5 ? undefined : k === 5 ? INNER : WIDTH);
    });
  }
  if (labels > 0) layer("classifier", labels, WIDTH);
  return shapes;
}

const ENCODINGS = {
  F32: (values: Float32Array) => values,
  F16: (values: Float32Array) => new Float16Array(values),
  BF16: (values: Float32Array) => Uint16Array.from(new Uint32Array(values.buffer), (x) => x >>> 16),
};

export function safetensors(header: object, data: Uint8Array) {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, data]);
}

/** Random weights. All three encodings hold a classifier's exactly. */
function randomWeights(shapes: Shapes, dtype: keyof typeof ENCODINGS) {
  const random = new Random(1);
  const header: Record<string, object> = { __metadata__: { format: "pt" } };
  let end = 0;
  const data = Object.entries(shapes).map(([name, shape]) => {
    const centre = /norm\.weight/i.test(name) ? 1 : 0;
    // Small layers and positions keep the pieces apart, so that a base model learns in few steps.
    const divisor = !shapes["classifier.bias"] && /\.layer\.|position/.test(name) ? 512 : 64;
    const length = shape.reduce((a, b) => a * b);
    const values = Float32Array.from({ length }, () => centre + (random.below(65) - 32) / divisor);
    const bytes = Buffer.from(ENCODINGS[dtype](values).buffer);
    header[name] = { dtype, shape, data_offsets: [end, (end += bytes.length)] };
    return bytes;
  });
  return safetensors(header, Buffer.concat(data));
}

export interface Tiny {
  type?: Type;
  /** None, for a base model. */
  labels?: string[];
  dtype?: keyof typeof ENCODINGS;
  config?: object;
  moreTensors?: Shapes;
  /** Laid over the folder's files. One that is undefined is left out. */
  files?: Record<string, string | Uint8Array | undefined>;
}

/** Writes a Hugging Face folder with random weights. */
export function tinyFolder(path: string, tiny: Tiny = {}) {
  const { type = "bert", labels = LABELS, dtype = "F32" } = tiny;
  const sizes =
    type === "distilbert"
      ? { dim: WIDTH, hidden_dim: INNER, n_layers: LAYERS, n_heads: HEADS }
      : {
          hidden_size: WIDTH,
          intermediate_size: INNER,
          num_hidden_layers: LAYERS,
          num_attention_heads: HEADS,
          layer_norm_eps: 1e-5,
        };
  const config = {
    model_type: type,
    vocab_size: piecesOf(type).length,
    max_position_embeddings: POSITIONS,
    id2label: labels.length > 0 ? Object.fromEntries(labels.entries()) : undefined,
    ...sizes,
    ...tiny.config,
  };
  const tokenizer = type.endsWith("roberta")
    ? { "tokenizer.json": JSON.stringify(type === "roberta" ? BPE : UNIGRAM) }
    : { "vocab.txt": `${WORD_PIECES.join("\n")}\n` };
  const shapes = { ...shapesOf(type, labels.length), ...tiny.moreTensors };
  const files = {
    "config.json": JSON.stringify(config),
    "tokenizer_config.json": JSON.stringify({ do_lower_case: false, add_prefix_space: true }),
    "model.safetensors": randomWeights(shapes, dtype),
    ...tokenizer,
    ...tiny.files,
  };
  mkdirSync(path, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    if (content !== undefined) writeFileSync(join(path, name), content);
  }
  return path;
}

/** An ONNX model that gives each of the listed pieces its label, whatever is around it. */
export function lookupModel(labelled: Record<string, string>, type: Type = "bert") {
  const table = Float32Array.from(
    piecesOf(type).flatMap((piece) =>
      LABELS.map((label) => 5 * Number(label === (labelled[piece] ?? "O"))),
    ),
  );
  const { FLOAT, INT64 } = proto.onnx.TensorProto.DataType;
  const shape = { dim: [{ dimParam: "batch" }, { dimParam: "sequence" }] };
  const weights: proto.onnx.ITensorProto = {
    name: "table",
    dims: [piecesOf(type).length, LABELS.length],
    dataType: FLOAT,
    rawData: new Uint8Array(table.buffer),
  };
  const node: proto.onnx.INodeProto[] = [
    { opType: "Gather", input: ["table", "input_ids"], output: ["logits"] },
  ];
  const graph = {
    name: "lookup",
    input: ["input_ids", "attention_mask"].map((name) => ({
      name,
      type: { tensorType: { elemType: INT64, shape } },
    })),
    initializer: [weights],
    node,
    output: [{ name: "logits", type: { tensorType: { elemType: FLOAT } } }],
  };
  return { irVersion: 8, opsetImport: [{ version: 18 }], graph };
}

export function onnxFiles(model: proto.onnx.IModelProto) {
  return {
    "model.safetensors": undefined,
    "model.onnx": proto.onnx.ModelProto.encode(model).finish(),
  };
}

/** Settings with which a tiny model learns from its random weights. */
export const TUNING = { learningRate: 0.01, epochs: 14, batch: 100, dropout: 0 };
