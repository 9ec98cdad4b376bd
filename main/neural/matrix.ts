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
export function quantizeColumns(matrix: Matrix): { whole: Matrix; scales: Float32Array } {
  const { data, rows, columns } = matrix;
  const scales = new Float32Array(columns).fill(1e-10);
  data.forEach((weight, i) => {
    scales[i % columns] = Math.max(scales[i % columns], Math.abs(weight) / WEIGHT_LIMIT);
  });
  const whole = tabulate(rows, columns, (row, column) =>
    Math.round(data[row * columns + column] / scales[column]),
  );
  return { whole, scales };
}
