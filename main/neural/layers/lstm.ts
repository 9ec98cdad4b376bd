import type { Network } from "../network.ts";
import { add, concat, matmul, multiply, sigmoid, split, tanh } from "../operators.ts";
import type { Value } from "../value.ts";
import { fusedLstm, type Direction } from "./fused-lstm.ts";
import { project } from "./linear.ts";

export interface LstmSize {
  depth: number;
  width: number;
  /** Steps in a sequence. The input's rows are ordered by step, and then by sequence. */
  window: number;
  dropout: number;
}

/** The gates are in ONNX's order: input, output, forget, cell. */
function unrolled(projected: Value, recurrent: Value, steps: number, direction: Direction): Value {
  const ordered = <T>(items: T[]): T[] => (direction === "forward" ? items : items.toReversed());
  let hidden: Value | undefined;
  let cell: Value | undefined;
  const outputs = ordered(split(projected, "rows", steps)).map((step) => {
    const gates = hidden ? matmul(hidden, recurrent, step) : step;
    const [switches, candidate] = split(gates, "columns", [3 * recurrent.rows, recurrent.rows]);
    const [input, output, forget] = split(sigmoid(switches), "columns", 3);
    const fresh = multiply(input, tanh(candidate));
    cell = cell ? add(multiply(forget, cell), fresh) : fresh;
    return (hidden = multiply(output, tanh(cell)));
  });
  return concat(ordered(outputs), "rows");
}

/** Unrolled for training, since WebGPU and DirectML have no loops; ONNX's `LSTM` for tagging. */
export function lstmStack(net: Network, input: Value, size: LstmSize, direction: Direction): Value {
  const { width, window } = size;
  const shape = { columns: 4 * width, spread: Math.sqrt(3 / width) };
  // Forget gates start open (Jozefowicz et al. 2015).
  const centre = (column: number): number => (Math.floor(column / width) === 2 ? 1 : 0);
  const layers = Array.from({ length: size.depth }, (_, layer) => {
    const name = `${direction}${layer}`;
    return {
      weight: net.parameter({ ...shape, name, rows: layer === 0 ? input.columns : width }),
      recurrent: net.parameter({ ...shape, name: `${name}.recurrent`, rows: width }),
      bias: net.parameter({ ...shape, name: `${name}.bias`, rows: 1, spread: 0, centre }),
    };
  });
  if (net.weights) return fusedLstm(input, layers, window, direction, net.int8);
  return layers.reduce((below, { weight, recurrent, bias }) => {
    const output = unrolled(project(below, weight, bias), recurrent, window, direction);
    return net.dropout(output, size.dropout);
  }, input);
}
