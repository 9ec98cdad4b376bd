import { scaleLinear } from "d3-scale";
import type { Interval } from "../scoring/evaluation.ts";
import { ticksOf } from "./axis.ts";
import { h, type Markup } from "./markup.ts";
import { chart, path, round, text, unitAxis } from "./svg.ts";

const HEIGHT = 210;

interface Round {
  reviewed: number;
  f1: number;
  interval?: Interval;
}

interface Words {
  title: string;
  reviewed: string;
  f1: string;
  number: (value: number) => string;
}

/** F1 against notes reviewed, on axes that start at 0 so that no gain is magnified. */
export function teachingChart(rounds: Round[], width: number, words: Words): Markup {
  const plot = { left: 48, right: width - 16, top: 10, bottom: HEIGHT - 42 };
  const most = Math.max(1, ...rounds.map(({ reviewed }) => reviewed));
  const x = scaleLinear([0, most], [plot.left + 12, plot.right - 12]);
  const y = scaleLinear([0, 1], [plot.bottom, plot.top]);
  const ordered = rounds.toSorted((a, b) => a.reviewed - b.reviewed);
  const points = ordered.map(({ reviewed, f1 }): [number, number] => [x(reviewed), y(f1)]);
  return chart(
    words.title,
    [width, HEIGHT],
    [],
    unitAxis(plot, words.f1, words.number),
    ticksOf(x, 5)
      .filter(({ value }) => Number.isInteger(value))
      .map(({ value, position }) =>
        text("middle", position, plot.bottom + 13, words.number(value)),
      ),
    text("ink.middle", x(most / 2), HEIGHT - 8, words.reviewed),
    ordered.map(({ reviewed, interval }) => {
      const ends = interval?.map((end): [number, number] => [x(reviewed), y(end)]);
      return ends && path("spread", ...ends);
    }),
    points.length > 1 && path("curve.model-0", ...points),
    points.map(([cx, cy]) => h("circle.model-0", { cx: round(cx), cy: round(cy), r: 4 })),
  );
}
