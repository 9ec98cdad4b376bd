import type { ScaleLinear } from "d3-scale";

export interface Size {
  width: number;
  height: number;
}

/** The rectangle that holds the data, in the chart's own pixels. */
export interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Tick {
  value: number;
  position: number;
}

export function ticksOf(scale: ScaleLinear<number, number>, count: number): Tick[] {
  return scale.ticks(count).map((value) => ({ value, position: scale(value) }));
}
