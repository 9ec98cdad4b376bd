import { z } from "zod";
import { attention, sequenceFeeds, sequences } from "../../neural/attention.ts";
import { denseInEightBits } from "../../neural/int8.ts";
import type { Network, Weights } from "../../neural/network.ts";
import { add, dense, gelu, layerNorm, relu } from "../../neural/operators.ts";
import type { Feeds } from "../../neural/session.ts";
import { ANY, feed, type Value } from "../../neural/value.ts";

const count = (most: number): z.ZodInt => z.int().min(1).max(most);

export const sizeSchema = z
  .object({
    width: count(4096),
    layers: count(64),
    heads: count(128),
    inner: count(16_384),
    activation: z.enum(["gelu", "relu"]),
    epsilon: z.number().positive().max(1),
  })
  .refine(({ width, heads }) => width % heads === 0);
export type Size = z.infer<typeof sizeSchema>;

export interface Dropping {
  share: number;
  /** The length of the longest sequence. */
  window: number;
}

/**
 * BERT (Devlin et al. 2019) under a linear layer. DistilBERT, RoBERTa and XLM-RoBERTa differ from it
 * only in their embeddings, which the host looks up. Parameters have the names of BERT's tensors.
 */
export function bert(
  net: Network,
  size: Size,
  labels: number,
  { share, window }: Dropping = { share: 0, window: 0 },
): Value {
  const { width, heads } = size;
  const layout = sequences(heads);
  const row = (name: string, columns: number): Value =>
    net.parameter({ name, rows: 1, columns, spread: 0 });
  const linear = (name: string, input: Value, rows: number): Value => {
    // Only the classifier keeps its first values, which have BERT's deviation of 0.02.
    const shape = { rows, columns: input.columns, spread: 0.02 * Math.sqrt(3) };
    const weight = net.parameter({ name: `${name}.weight`, ...shape });
    const product = net.int8 && name !== "classifier" ? denseInEightBits : dense;
    return product(input, weight, row(`${name}.bias`, rows));
  };
  const norm = (name: string, input: Value): Value => {
    const [gain, bias] = ["weight", "bias"].map((end) => row(`${name}.LayerNorm.${end}`, width));
    return layerNorm(input, gain, bias, size.epsilon);
  };
  const residual = (name: string, input: Value, found: Value): Value =>
    norm(name, add(input, net.dropout(linear(`${name}.dense`, found, width), share)));

  let x = net.dropout(norm("embeddings", feed("embedded", { rows: ANY, columns: width })), share);
  for (let i = 0; i < size.layers; i++) {
    const layer = `encoder.layer.${i}`;
    const [query, key, value] = ["query", "key", "value"].map((role) =>
      linear(`${layer}.attention.self.${role}`, x, width),
    );
    const mask = net.dropoutMask({ rows: ANY, columns: heads * window }, share);
    x = residual(`${layer}.attention.output`, x, attention(query, key, value, layout, mask));
    const inner = linear(`${layer}.intermediate.dense`, x, size.inner);
    x = residual(`${layer}.output`, x, { gelu, relu }[size.activation](inner));
  }
  return linear("classifier", net.dropout(x, share), labels);
}

/** `pieces` has a row for each id, and `positions` one for each place in a sequence. */
export function bertFeeds(batch: Int32Array[], { pieces, positions }: Weights, size: Size): Feeds {
  const { width } = size;
  const lengths = batch.map((ids) => ids.length);
  const embedded = new Float32Array(lengths.reduce((sum, length) => sum + length) * width);
  let at = 0;
  for (const ids of batch) {
    ids.forEach((id, place) => {
      for (let k = 0; k < width; k++) {
        embedded[at++] = pieces[id * width + k] + positions[place * width + k];
      }
    });
  }
  return { embedded, ...sequenceFeeds(lengths, size.heads) };
}
