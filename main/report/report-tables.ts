import { MEASURES, type Estimate, type Row, type Table } from "../scoring/evaluation.ts";
import type { Matrix } from "./confusion.ts";
import { h, type Markup } from "./markup.ts";
import { decimal, MEASURE_WORDS, range, whole } from "./words.ts";

export interface Line {
  label: string;
  value: Estimate | Row;
  isSum?: boolean;
}

export function linesOf({ categories, total, macro }: Table<Estimate>): Line[] {
  return [
    ...categories.map((value) => ({ label: value.category, value })),
    { label: "Total (micro)", value: total, isSum: true },
    { label: "Macro average", value: macro },
  ];
}

function head(labels: string[]): Markup {
  const cells = labels.map((label) => h("th", { scope: "col" }, label));
  return h("thead", {}, h("tr", {}, cells));
}

export function scoreTable(heading: string, lines: Line[], format = decimal): Markup {
  const counts = "gold" in lines[0].value ? (["gold", "found", "correct"] as const) : [];
  const rows = lines.map(({ label, value, isSum }) =>
    h(
      isSum ? "tr.sum" : "tr",
      {},
      h("th", { scope: "row" }, label),
      MEASURES.map((key) =>
        h("td", {}, format(value[key]), h("small", {}, range(value.intervals[key], format))),
      ),
      counts.map((key) => h("td", {}, "gold" in value && whole(value[key]))),
    ),
  );
  const titles = counts.map((key) => key[0].toUpperCase() + key.slice(1));
  const header = head([heading, ...Object.values(MEASURE_WORDS), ...titles]);
  return h("table", {}, header, h("tbody", {}, rows));
}

export function matrixTable({ axis, rows }: Matrix): Markup {
  const body = rows.map((cells, i) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, axis[i] ?? "Spurious"),
      cells.map(({ gold, predicted, count, shade }) => {
        if (gold === null && predicted === null) return h("td", {});
        return h(`td.shade-${shade}${gold === predicted ? ".right" : ""}`, {}, whole(count));
      }),
    ),
  );
  const header = head(["Gold", ...axis.map((name) => name ?? "Missed")]);
  return h("table.matrix", {}, header, h("tbody", {}, body));
}
