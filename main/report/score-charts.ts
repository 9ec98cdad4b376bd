import { scaleLinear } from "d3-scale";
import type { CurvePoint, Estimate, Table } from "../scoring/evaluation.ts";
import { ticksOf } from "./axis.ts";
import { barChart } from "./bar-chart.ts";
import { h, type Markup } from "./markup.ts";
import { chart, path, round, text, unitAxis } from "./svg.ts";
import { CHART_WORDS } from "./words.ts";

const CURVE_HEIGHT = 280;
/** In pixels, between two labelled thresholds. */
const LABEL_GAP = 44;

/** F1 with its interval, for each category and in total. */
export function f1Chart(
  tables: Table[],
  names: string[],
  width: number,
  words = CHART_WORDS,
): Markup {
  const categories = new Set(tables.flatMap((table) => table.categories.map((it) => it.category)));
  const rows: { label: string; estimates: (Estimate | undefined)[] }[] = [
    ...[...categories].map((label) => ({
      label,
      estimates: tables.map((table) => table.categories.find((it) => it.category === label)),
    })),
    { label: words.total, estimates: tables.map(({ total }) => total) },
  ];
  const { height, plot, ticks, groups } = barChart(
    rows.map(({ label, estimates }) => ({ label, values: estimates.map((it) => it?.f1 ?? 0) })),
    width,
  );
  const x = scaleLinear([0, 1], [plot.left, plot.right]);
  const grid = ticks.map(({ value, position }) => [
    path("grid", [position, plot.top], [position, plot.bottom]),
    text("middle", position, height - 9, words.number(value)),
  ]);
  const bars = groups.map((group, row) => [
    text("ink.end", plot.left - 10, group.middle, group.label),
    group.bars.map(({ value, y, width: length, height: thickness }, i) => {
      const [low, high] = (rows[row].estimates[i]?.intervals.f1 ?? []).map(x);
      const middle = y + thickness / 2;
      const whisker = `M${round(low)},${middle - 4}v8m0,-4H${round(high)}m0,-4v8`;
      return [
        h(`rect.model-${i}`, { x: plot.left, y, width: round(length), height: thickness, rx: 2 }),
        high !== undefined && h("path.whisker", { d: whisker }),
        text("ink.end", width, middle, words.ratio(value)),
      ];
    }),
  ]);
  return chart(words.f1Chart, [width, height], names, grid, bars);
}

export function hasCurve(curves: CurvePoint[][]): boolean {
  return curves.some((curve) => curve.length > 1);
}

/** Precision against recall as the threshold falls. */
export function curveChart(
  curves: CurvePoint[][],
  names: string[],
  width: number,
  words = CHART_WORDS,
): Markup {
  const plot = { left: 48, right: width - 32, top: 20, bottom: CURVE_HEIGHT - 42 };
  const x = scaleLinear([0, 1], [plot.left, plot.right]);
  const y = scaleLinear([0, 1], [plot.bottom, plot.top]);
  const axes = [
    ticksOf(x, 5).map(({ value, position }) => [
      path("grid", [position, plot.top], [position, plot.bottom]),
      text("middle", position, plot.bottom + 13, words.number(value)),
    ]),
    unitAxis(plot, words.precision, words.number),
    text("ink.middle", x(0.5), CURVE_HEIGHT - 8, words.recall),
  ];
  const labelled: [number, number][] = [];
  const lines = curves.map((curve, i) => {
    const points = curve.map(({ recall, precision }): [number, number] => [
      x(recall),
      y(precision),
    ]);
    const marks = points.toReversed().map(([left, top], back) => {
      if (labelled.some(([a, b]) => Math.hypot(a - left, b - top) < LABEL_GAP)) return undefined;
      labelled.push([left, top]);
      return [
        h(`circle.model-${i}`, { cx: round(left), cy: round(top), r: 3.5 }),
        text("start", left + 4, top - 10, words.number(curve.at(-1 - back)!.threshold)),
      ];
    });
    return points.length > 0 && [path(`curve.model-${i}`, ...points), marks];
  });
  const legend = names.map((name, i) => (curves[i].length > 0 ? name : words.noConfidences(name)));
  return chart(words.curveChart, [width, CURVE_HEIGHT], legend, axes, lines);
}
