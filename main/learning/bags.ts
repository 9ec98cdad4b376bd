/** Row `r` is the sum of a table's rows at `ids[ends[r - 1] … ends[r])`; or just at `ids[r]`. */
export interface Bags {
  ids: ArrayLike<number>;
  ends?: ArrayLike<number>;
}

export function sumBags({ ids, ends }: Bags, table: Float32Array, width: number): Float32Array {
  const rows = (ends ?? ids).length;
  const sums = new Float32Array(rows * width);
  for (let row = 0, at = 0; row < rows; row++) {
    for (const end = ends ? ends[row] : row + 1; at < end; at++) {
      const from = ids[at] * width;
      const to = row * width;
      for (let k = 0; k < width; k++) sums[to + k] += table[from + k];
    }
  }
  return sums;
}

/** Adds the gradient of each sum to the rows that it came from, and marks those as touched. */
export function spreadBags(
  { ids, ends }: Bags,
  gradient: Float32Array,
  table: Float32Array,
  touched: Uint8Array,
): void {
  const width = table.length / touched.length;
  for (let row = 0, at = 0; row * width < gradient.length; row++) {
    for (const end = ends ? ends[row] : row + 1; at < end; at++) {
      const from = row * width;
      const to = ids[at] * width;
      touched[ids[at]] = 1;
      for (let k = 0; k < width; k++) table[to + k] += gradient[from + k];
    }
  }
}
