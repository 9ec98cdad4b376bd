import type { Network } from "../network.ts";
import { gather, matmul } from "../operators.ts";
import { ANY, type Value } from "../value.ts";

export interface LinearOptions {
  /** Multiplies the first weights, which otherwise keep the input's variance. */
  gain?: number;
  /** Multiplies the learning rate. */
  rate?: number;
}

/** Below this many rows, a table is smaller than a batch of look-ups in it. */
const SMALL_TABLE = 1000;

/** `input · weight + bias`. Rows looked up in a small table are projected in the table instead. */
export function project(input: Value, weight: Value, bias: Value): Value {
  const { derivation: from } = input;
  if (from?.name === "gather" && from.table.rows !== ANY && from.table.rows < SMALL_TABLE) {
    return gather(matmul(from.table, weight, bias), from.ids);
  }
  return matmul(input, weight, bias);
}

export function linear(
  net: Network,
  name: string,
  input: Value,
  columns: number,
  { gain = 1, rate }: LinearOptions = {},
): Value {
  const spread = gain * Math.sqrt(3 / input.columns);
  const weight = net.parameter({ name, rows: input.columns, columns, spread, rate });
  const bias = net.parameter({ name: `${name}.bias`, rows: 1, columns, spread: 0, rate });
  return project(input, weight, bias);
}
