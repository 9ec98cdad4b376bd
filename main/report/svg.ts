import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { ticksOf, type Plot } from "./axis.ts";
import { h, type Child, type Markup } from "./markup.ts";

export const round = (value: number): number => Math.round(value * 10) / 10;

export function text(style: string, x: number, y: number, words: string): Markup {
  return h(`text.${style}`, { x: round(x), y: round(y), dy: "0.35em" }, words);
}

export function path(style: string, ...points: [number, number][]): Markup {
  return h(`path.${style}`, { d: line().digits(1)(points)! });
}

export function chart(
  label: string,
  [width, height]: number[],
  names: string[],
  ...body: Child[]
): Markup {
  const legend = names.map((name, i) => h("span", {}, h(`i.model-${i}`, {}), name));
  const frame = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  return h("figure", {}, names.length > 1 && h("figcaption", {}, legend), h("svg", frame, body));
}

/** An upright axis from 0 to 1, with its grid lines and its name. */
export function unitAxis(plot: Plot, name: string, format: (value: number) => string): Child {
  const y = scaleLinear([0, 1], [plot.bottom, plot.top]);
  return [
    ticksOf(y, 5).map(({ value, position }) => [
      path("grid", [plot.left, position], [plot.right, position]),
      text("end", plot.left - 7, position, format(value)),
    ]),
    h("g", { transform: `translate(7 ${y(0.5)}) rotate(-90)` }, text("ink.middle", 0, 0, name)),
  ];
}
