import type { ConfusionCell } from "../scoring/evaluation.ts";

/** A larger matrix cannot be read; the tables still have every category. */
const MOST_CATEGORIES = 40;
const SHADES = 4;

export interface Matrix {
  /** The categories, and then `null`: a row of spurious spans and a column of missed ones. */
  axis: (string | null)[];
  /** `shade` runs from 0 to 4 with the cell's share of its row. */
  rows: (ConfusionCell & { shade: number })[][];
}

export function matrixOf(cells: ConfusionCell[]): Matrix | undefined {
  const names = new Set(cells.flatMap(({ gold, predicted }) => [gold, predicted]));
  const categories = [...names].filter((name) => name !== null).sort();
  if (categories.length === 0 || categories.length > MOST_CATEGORIES) return undefined;
  const axis = [...categories, null];
  const rows = axis.map((gold) => {
    const row = cells.filter((cell) => cell.gold === gold);
    const sum = row.reduce((total, { count }) => total + count, 0);
    return axis.map((predicted) => {
      const count = row.find((cell) => cell.predicted === predicted)?.count ?? 0;
      const share = gold === null ? Math.min(count, 1) / SHADES : count / (sum || 1);
      return { gold, predicted, count, shade: Math.ceil(share * SHADES) };
    });
  });
  return { axis, rows };
}
