import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { LossPoint } from "../learning/training.ts";
import { ticksOf, type Plot, type Size, type Tick } from "./axis.ts";
import { colourAt } from "./palette.ts";

type Measure = "training" | "validation";

export interface LossCurve {
  series: string | undefined;
  measure: Measure;
  colour: string;
  /** SVG path data. */
  path: string;
  last: { x: number; y: number; loss: number };
}

export interface LossChart {
  plot: Plot;
  epochs: Tick[];
  losses: Tick[];
  curves: LossCurve[];
}

interface Trace {
  series: string | undefined;
  measure: Measure;
  points: [epoch: number, loss: number][];
}

/** One run shows both losses. Several show their validation loss alone, where they have one. */
function tracesOf(points: LossPoint[]): Trace[] {
  const runs = Map.groupBy(points, (point) => point.series);
  return [...runs].flatMap(([series, run]) => {
    const traces = (["training", "validation"] as const)
      .map((measure): Trace => {
        const finite = run.filter((point) => Number.isFinite(point[measure]));
        return { series, measure, points: finite.map((point) => [point.epoch, point[measure]!]) };
      })
      .filter((trace) => trace.points.length > 0);
    return runs.size > 1 ? traces.slice(-1) : traces;
  });
}

export function lossChart(points: LossPoint[], { width, height }: Size): LossChart {
  const plot = { left: 56, right: width - 16, top: 10, bottom: height - 40 };
  const traces = tracesOf(points);
  const all = traces.flatMap((trace) => trace.points);
  const top = (axis: 0 | 1): number => all.reduce((max, at) => Math.max(max, at[axis]), 0) || 1;
  const x = scaleLinear([0, top(0)], [plot.left, plot.right]);
  const y = scaleLinear([0, top(1)], [plot.bottom, plot.top]).nice(4);
  const curves = traces.map(({ series, measure, points }, index): LossCurve => {
    const placed = points.map(([epoch, loss]): [number, number] => [x(epoch), y(loss)]);
    const [epoch, loss] = points.at(-1)!;
    const last = { x: x(epoch), y: y(loss), loss };
    return { series, measure, colour: colourAt(index), path: line().digits(1)(placed)!, last };
  });
  return { plot, epochs: ticksOf(x, Math.floor(width / 90)), losses: ticksOf(y, 4), curves };
}
