import type { Shape, Value } from "./value.ts";

/** Numbers on the host, row by row. */
export interface Matrix extends Shape {
  data: Float32Array;
}

export function matrixOf({ source, rows, columns }: Value): Matrix {
  if (source.kind === "constant" && source.data instanceof Float32Array) {
    return { data: source.data, rows, columns };
  }
  throw new Error("Only a constant's numbers are known.");
}

export function tabulate(
  rows: number,
  columns: number,
  at: (row: number, column: number) => number,
): Matrix {
  const data = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) data[row * columns + column] = at(row, column);
  }
  return { data, rows, columns };
}

export function transpose({ data, rows, columns }: Matrix): Matrix {
  return tabulate(columns, rows, (column, row) => data[row * columns + column]);
}

export function largestMagnitude(data: Float32Array): number {
  let largest = 0;
  for (let i = 0; i < data.length; i++) largest = Math.max(largest, Math.abs(data[i]));
  return largest;
}

/**
 * Weights use seven bits, not eight: without VNNI, x86 adds pairs of products in 16 bits, where
 * eight would saturate (https://onnxruntime.ai/docs/performance/model-optimizations/quantization).
 */
const WEIGHT_LIMIT = 63;

/** Whole numbers, and for each column the scale that gives the weights back. */
interface QuantizedWeights {
  whole: Shape & { data: Int8Array };
  scales: Float32Array;
}

/** Of a matrix that is given by its transpose, and so has each column's numbers together. */
export function quantizeTransposed({ data, rows, columns }: Matrix): QuantizedWeights {
  const scales = new Float32Array(rows);
  const whole = new Int8Array(data.length);
  for (let row = 0; row < rows; row++) {
    const weights = data.subarray(row * columns, (row + 1) * columns);
    scales[row] = Math.max(1e-10, largestMagnitude(weights) / WEIGHT_LIMIT);
    const scale = scales[row];
    for (let i = 0; i < columns; i++) whole[i * rows + row] = Math.floor(weights[i] / scale + 0.5);
  }
  return { whole: { data: whole, rows: columns, columns: rows }, scales };
}

export function quantizeColumns(matrix: Matrix): QuantizedWeights {
  return quantizeTransposed(transpose(matrix));
}
