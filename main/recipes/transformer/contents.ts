import { z } from "zod";
import { damagedModel, jsonPart, readJson, type Parts } from "../../learning/parts.ts";
import { weightParts, weightsIn } from "../../learning/weight-parts.ts";
import type { Weights } from "../../neural/network.ts";
import { sizeSchema } from "./network.ts";
import { openReader, type Reader } from "./reader.ts";
import { refusal } from "./refusal.ts";

const [LAYOUT, TOKENIZER, ONNX] = ["layout.json", "tokenizer.json", "model.onnx"];

/** Attention's memory grows with the square of a sequence's length. */
export const LONGEST = 512;
export const SHORTEST = 8;

const layoutSchema = z.object({
  /** The most pieces in a sequence, with its marks. */
  window: z.int().min(SHORTEST).max(LONGEST),
  /** Missing where the network is an ONNX file. */
  size: sizeSchema.optional(),
  /** The id that an ONNX file's sequences are padded with. */
  padding: z.int().optional(),
  /** A folder's own labels. A model fine-tuned here has the BIOES tags of its categories. */
  labels: z.array(z.string()).optional(),
});
type Layout = z.infer<typeof layoutSchema>;

/** What a transformer's model file holds. */
export interface Contents extends Layout {
  tokenizer: string;
  weights: Weights;
  onnx?: Uint8Array;
}

export function partsOf({ tokenizer, weights, onnx, ...layout }: Contents): Parts {
  return {
    [LAYOUT]: jsonPart(layout),
    [TOKENIZER]: new TextEncoder().encode(tokenizer),
    ...weightParts(weights),
    ...(onnx && { [ONNX]: onnx }),
  };
}

export function contentsOf(parts: Parts): Contents {
  const layout = readJson(parts, LAYOUT, layoutSchema);
  const weights = weightsIn(parts);
  const isWhole = layout.size
    ? weights.pieces && weights.positions?.length >= layout.window * layout.size.width
    : ONNX in parts;
  if (!isWhole) throw damagedModel();
  const tokenizer = new TextDecoder().decode(parts[TOKENIZER]);
  return { ...layout, tokenizer, weights, onnx: parts[ONNX] };
}

export async function readerOf({
  tokenizer,
  size,
  weights,
  window,
  labels,
}: Contents): Promise<Reader> {
  const reader = await openReader(tokenizer, !labels);
  const fits =
    4 * (reader.opening.length + reader.closing.length) <= window &&
    (!size || (reader.largestId + 1) * size.width <= weights.pieces.length);
  if (fits) return reader;
  throw refusal("bad-tokenizer", "The tokenizer does not fit the weights", "the model's own");
}
