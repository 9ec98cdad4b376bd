import { scaleLinear } from "d3-scale";
import { ticksOf, type Plot, type Tick } from "./axis.ts";
import { colourAt } from "./palette.ts";

const BAR = 14;
const BAR_GAP = 4;
const GROUP_GAP = 16;

export interface BarGroup {
  label: string;
  /** From 0 to 1, one for each series. */
  values: number[];
}

export interface Bar {
  value: number;
  y: number;
  width: number;
  height: number;
  colour: string;
}

export interface BarChart {
  height: number;
  plot: Plot;
  ticks: Tick[];
  groups: { label: string; middle: number; bars: Bar[] }[];
}

/** Horizontal bars on an axis that always runs from 0 to 1, so that no difference is magnified. */
export function barChart(groups: BarGroup[], width: number): BarChart {
  const series = groups.at(0)?.values.length ?? 0;
  const step = series * (BAR + BAR_GAP) - BAR_GAP + GROUP_GAP;
  const plot = { left: 130, right: width - 44, top: 0, bottom: groups.length * step };
  const x = scaleLinear([0, 1], [plot.left, plot.right]);
  return {
    height: plot.bottom + 24,
    plot,
    ticks: ticksOf(x, 5),
    groups: groups.map(({ label, values }, row) => ({
      label,
      middle: (row + 0.5) * step,
      bars: values.map((value, index) => ({
        value,
        y: row * step + GROUP_GAP / 2 + index * (BAR + BAR_GAP),
        width: x(value) - plot.left,
        height: BAR,
        colour: colourAt(index),
      })),
    })),
  };
}
