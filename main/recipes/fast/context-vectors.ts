import type { Random } from "../../learning/random.ts";

/** A sparse matrix, row by row. */
interface Rows {
  ends: Int32Array;
  columns: number[];
  values: number[];
  width: number;
}

export interface Occurrences {
  /** At each position of the text, the item that is there, counted from 1; else 0. */
  items: Int32Array;
  itemCount: number;
  /** At each position, its word as a context, counted from 1; else 0. */
  contexts: Int32Array;
  contextCount: number;
  /** Where an item's contexts lie, from its position. Each is told apart from the others. */
  offsets: number[];
}

/** Each item's positions, one item after another. */
function positionsByItem({ items, itemCount }: Occurrences): {
  positions: Int32Array;
  ends: Int32Array;
} {
  const ends = new Int32Array(itemCount + 2);
  for (const item of items) ends[item + 1]++;
  for (let item = 1; item < ends.length; item++) ends[item] += ends[item - 1];
  const positions = new Int32Array(items.length);
  items.forEach((item, at) => (positions[ends[item]++] = at));
  return { positions, ends };
}

/** Positive pointwise mutual information, with smoothed contexts, in rows of length 1. */
function associations(text: Occurrences): Rows {
  const { contexts, offsets, itemCount } = text;
  const stride = text.contextCount + 1;
  const smoothed = new Float64Array(stride);
  for (const context of contexts) smoothed[context]++;
  smoothed.forEach((count, i) => (smoothed[i] = count ** 0.75));
  const total = smoothed.reduce((a, b) => a + b);
  const { positions, ends } = positionsByItem(text);
  const rows: Rows = {
    ends: new Int32Array(itemCount + 1),
    columns: [],
    values: [],
    width: stride * offsets.length,
  };
  const counts = new Int32Array(rows.width);
  for (let item = 1; item <= itemCount; item++) {
    const met: number[] = [];
    for (let p = ends[item - 1]; p < ends[item]; p++) {
      for (let k = 0; k < offsets.length; k++) {
        const context = contexts[positions[p] + offsets[k]];
        if (context > 0 && counts[k * stride + context]++ === 0) met.push(k * stride + context);
      }
    }
    let squares = 0;
    for (const column of met) {
      const expected = ((ends[item] - ends[item - 1]) * smoothed[column % stride]) / total;
      const value = Math.log(counts[column] / expected);
      counts[column] = 0;
      if (value <= 0) continue;
      rows.columns.push(column);
      rows.values.push(value);
      squares += value * value;
    }
    rows.ends[item] = rows.values.length;
    for (let i = rows.ends[item - 1]; i < rows.ends[item]; i++)
      rows.values[i] /= Math.sqrt(squares);
  }
  return rows;
}

/** The matrix, or its transpose, times `dense`. */
function times(
  { ends, columns, values, width }: Rows,
  dense: Float32Array,
  rank: number,
  transposed: boolean,
): Float32Array {
  const result = new Float32Array((transposed ? width : ends.length) * rank);
  for (let row = 1; row < ends.length; row++) {
    for (let i = ends[row - 1]; i < ends[row]; i++) {
      const from = (transposed ? row : columns[i]) * rank;
      const to = (transposed ? columns[i] : row) * rank;
      const value = values[i];
      for (let k = 0; k < rank; k++) result[to + k] += value * dense[from + k];
    }
  }
  return result;
}

/** Makes the columns orthonormal, through the Cholesky factor of their products. */
function orthonormalize(matrix: Float32Array, rank: number): Float32Array {
  const factor = new Float64Array(rank * rank);
  for (let row = 0; row < matrix.length; row += rank) {
    for (let i = 0; i < rank; i++) {
      for (let j = 0; j <= i; j++) factor[i * rank + j] += matrix[row + i] * matrix[row + j];
    }
  }
  const solve = (vector: Float32Array | Float64Array, at: number, length: number): void => {
    for (let i = 0; i < length; i++) {
      let rest = vector[at + i];
      for (let j = 0; j < i; j++) rest -= factor[i * rank + j] * vector[at + j];
      vector[at + i] = rest / factor[i * rank + i];
    }
  };
  for (let i = 0; i < rank; i++) {
    solve(factor, i * rank, i);
    const own = factor[i * rank + i];
    const explained = factor.subarray(i * rank, i * rank + i).reduce((sum, x) => sum + x * x, 0);
    // A small text has fewer directions than there are columns; the rest are left near zero.
    factor[i * rank + i] = Math.sqrt(Math.max(own - explained, 1e-4 * own) + 1e-12);
  }
  for (let row = 0; row < matrix.length; row += rank) solve(matrix, row, rank);
  return matrix;
}

/**
 * A vector of length 1 for each item (row 0 is unused), near those of items in like contexts:
 * the leading singular vectors of the associations, by subspace iteration. Counting is done in
 * seconds where training embeddings takes minutes.
 */
export function contextVectors(text: Occurrences, rank: number, random: Random): Float32Array {
  const rows = associations(text);
  let basis: Float32Array = Float32Array.from(
    { length: rows.width * rank },
    () => random.next() - 0.5,
  );
  for (let round = 0; round < 3; round++) {
    basis = orthonormalize(times(rows, times(rows, basis, rank, false), rank, true), rank);
  }
  const vectors = orthonormalize(times(rows, basis, rank, false), rank);
  for (let row = 0; row < vectors.length; row += rank) {
    const vector = vectors.subarray(row, row + rank);
    const length = Math.hypot(...vector) || 1;
    vector.forEach((value, k) => (vector[k] = value / length));
  }
  return vectors;
}
