import { linear } from "../../neural/layers/linear.ts";
import type { Network } from "../../neural/network.ts";
import { add, relu, unfold } from "../../neural/operators.ts";
import type { Value } from "../../neural/value.ts";

/** A token's input: its spelling, its pair with the token before, and what the lists say of it. */
export const COLUMNS = { spellings: 64, pairs: 48, marks: 16 };
export type Table = keyof typeof COLUMNS;
export const TABLES = Object.keys(COLUMNS) as Table[];
export const INPUT_COLUMNS = COLUMNS.spellings + COLUMNS.pairs + COLUMNS.marks;

export interface Size {
  width: number;
  depth: number;
  dropout: number;
}

const DILATIONS = [1, 2, 4];
const dilationOf = (layer: number): number => DILATIONS[layer % DILATIONS.length];

/** How many tokens on either side bear on a token's scores. */
export function reachOf({ depth }: Size): number {
  return Array.from({ length: depth }, (_, layer) => dilationOf(layer)).reduce((a, b) => a + b);
}

/** Residual dilated convolutions. With no normalisation between them, they stay in 8 bits. */
export function convolutions(net: Network, input: Value, size: Size, tags: number): Value {
  const convolve = (layer: number, below: Value, gain: number): Value =>
    relu(
      linear(net, `convolution${layer}`, unfold(below, 3, dilationOf(layer)), size.width, { gain }),
    );
  let hidden = convolve(0, net.dropout(input, size.dropout), Math.SQRT2);
  for (let layer = 1; layer < size.depth; layer++) {
    hidden = add(hidden, convolve(layer, net.dropout(hidden, size.dropout), 0.7));
  }
  return linear(net, "tags", net.dropout(hidden, size.dropout), tags, { gain: 0.3 });
}
