import {
  largestMagnitude,
  matrixOf,
  quantizeColumns,
  tabulate,
  transpose,
  type Matrix,
} from "../matrix.ts";
import { gather } from "../operators.ts";
import { call, constant, integers, reshape, type Value } from "../value.ts";

export type Direction = "forward" | "reverse";
export type LstmLayer<T> = Record<"weight" | "recurrent" | "bias", T>;

/** ONNX keeps one bias for the input and one for the state. */
function biases({ data }: Matrix): Value {
  const both = new Float32Array(2 * data.length);
  both.set(data);
  return constant(both, [1, both.length]);
}

function floatLayer(input: Value, layer: LstmLayer<Matrix>, direction: Direction): Value {
  const [weight, recurrent] = [layer.weight, layer.recurrent]
    .map(transpose)
    .map(({ data, rows, columns }) => constant(data, [1, rows, columns]));
  const width = layer.recurrent.rows;
  const inputs = [input, weight, recurrent, biases(layer.bias)];
  return call("LSTM", inputs, { ...input, columns: width }, { hidden_size: width, direction });
}

function int8Layer(input: Value, layer: LstmLayer<Matrix>, direction: Direction): Value {
  const [weight, recurrent] = [layer.weight, layer.recurrent].map((matrix) => {
    const { whole, scales } = quantizeColumns(matrix);
    const { data, rows, columns } = whole;
    const zeros = constant(new Int8Array(columns), [1, columns]);
    const values = constant(data, [1, rows, columns]);
    return { values, scale: [constant(scales, [1, columns]), zeros] };
  });
  const unused = [undefined, undefined, undefined, undefined];
  const inputs = [input, weight.values, recurrent.values, biases(layer.bias), ...unused];
  const width = layer.recurrent.rows;
  return call(
    "com.microsoft.DynamicQuantizeLSTM",
    [...inputs, ...weight.scale, ...recurrent.scale],
    { ...input, columns: width },
    { hidden_size: width, direction },
  );
}

/**
 * The 8-bit operator scales its inputs to the extremes of the batch, which would make a note's
 * spans depend on the notes beside it. So each layer gets two more units that nothing reads,
 * with all gates held open: they are the extremes at every step, whatever the batch.
 */
function withSentinels({ weight, recurrent, bias }: LstmLayer<Matrix>): LstmLayer<Matrix> {
  const width = recurrent.rows;
  const widen = ({ data, rows }: Matrix, extraRows: number, open: number): Matrix =>
    tabulate(rows + extraRows, 4 * (width + 2), (row, column) => {
      const [gate, unit] = [Math.floor(column / (width + 2)), column % (width + 2)];
      if (unit >= width) return gate === 3 && unit > width ? -open : open;
      return row < rows ? data[(row * 4 + gate) * width + unit] : 0;
    });
  return {
    weight: widen(weight, 2, 0),
    recurrent: widen(recurrent, 2, 0),
    bias: widen(bias, 0, 40),
  };
}

/** The same for the first layer's input: two more columns in the table that it comes from. */
function withExtremes({ derivation: from }: Value): Value {
  if (from?.name !== "gather") throw new Error("An 8-bit LSTM takes its input from a table.");
  const { data, rows, columns } = matrixOf(from.table);
  const extreme = largestMagnitude(data);
  const table = tabulate(rows, columns + 2, (row, column) => {
    if (column < columns) return data[row * columns + column];
    return column === columns ? extreme : -extreme;
  });
  return gather(constant(table.data, [rows, columns + 2]), from.ids);
}

export function fusedLstm(
  input: Value,
  layers: LstmLayer<Value>[],
  steps: number,
  direction: Direction,
  int8: boolean,
): Value {
  let below = int8 ? withExtremes(input) : input;
  for (const { weight, recurrent, bias } of layers) {
    const layer = {
      weight: matrixOf(weight),
      recurrent: matrixOf(recurrent),
      bias: matrixOf(bias),
    };
    const sequences = reshape(below, [steps, -1, below.columns]);
    below = int8
      ? int8Layer(sequences, withSentinels(layer), direction)
      : floatLayer(sequences, layer, direction);
  }
  const output = reshape(below, [-1, below.columns]);
  if (!int8) return output;
  const columns = below.columns - 2;
  return call("Slice", [output, integers(0), integers(columns), integers(1)], {
    ...output,
    columns,
  });
}
