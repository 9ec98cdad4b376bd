import { scaleLinear } from "d3-scale";
import { ticksOf, type Plot, type Tick } from "./axis.ts";
import { MODEL_COLOURS } from "./palette.ts";

const BAR = 16;
const BAR_GAP = 4;
const GROUP_GAP = 18;
/** Rough widths at 12 px, since there is no page to measure text on. */
const LATIN_PX = 7;
const HAN_PX = 12;
const LONGEST_LABEL = 24;

export interface BarGroup {
  label: string;
  /** From 0 to 1, for one model or for two. */
  values: number[];
}

interface Bar {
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

function shortened(label: string): string {
  const characters = Array.from(label);
  if (characters.length <= LONGEST_LABEL) return label;
  return `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`;
}

function widthOf(label: string): number {
  const han = label.match(/\p{Script=Han}/gu)?.length ?? 0;
  return han * HAN_PX + (label.length - han) * LATIN_PX;
}

/** Horizontal bars on an axis that always runs from 0 to 1, so that no difference is magnified. */
export function barChart(groups: BarGroup[], width: number): BarChart {
  const series = groups.at(0)?.values.length ?? 0;
  const step = series * (BAR + BAR_GAP) - BAR_GAP + GROUP_GAP;
  const left = Math.max(0, ...groups.map(({ label }) => widthOf(shortened(label)))) + 12;
  const plot = { left, right: width - 44, top: 0, bottom: groups.length * step };
  const x = scaleLinear([0, 1], [plot.left, plot.right]);
  return {
    height: plot.bottom + 24,
    plot,
    ticks: ticksOf(x, 5),
    groups: groups.map(({ label, values }, row) => ({
      label: shortened(label),
      middle: (row + 0.5) * step,
      bars: values.map((value, index) => ({
        value,
        y: row * step + GROUP_GAP / 2 + index * (BAR + BAR_GAP),
        width: x(value) - plot.left,
        height: BAR,
        colour: MODEL_COLOURS[index],
      })),
    })),
  };
}
