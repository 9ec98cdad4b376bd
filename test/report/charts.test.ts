import { expect, test } from "vitest";
import { barChart } from "../../main/report/bar-chart.ts";
import { lossChart } from "../../main/report/loss-chart.ts";

const size = { width: 472, height: 250 };

test("one run shows both losses, on axes that start at zero", () => {
  const points = [
    { epoch: 1, training: 2 },
    { epoch: 2, training: 1, validation: 1.5 },
    { epoch: 4, training: 0.5, validation: 1 },
  ];
  expect(lossChart(points, size).curves).toMatchObject([
    { measure: "training", path: "M156,10L256,110L456,160" },
    { measure: "validation", path: "M256,60L456,110", last: { x: 456, y: 110, loss: 1 } },
  ]);
});

test("a search overlays the validation loss of each setting", () => {
  const points = ["deep", "wide"].map((series) => ({
    series,
    epoch: 1,
    training: 9,
    validation: 1,
  }));
  const { curves, losses } = lossChart(points, size);
  expect(curves.map(({ series, measure }) => `${series} ${measure}`)).toEqual([
    "deep validation",
    "wide validation",
  ]);
  expect(curves[0].colour).not.toBe(curves[1].colour);
  expect(losses.at(-1).value).toBe(1);
});

test("a run that diverged keeps the part of its curve that is finite", () => {
  const points = [1, NaN, Infinity].map((training, epoch) => ({ epoch, training }));
  expect(lossChart(points, size).curves[0].last).toEqual({ x: 56, y: 10, loss: 1 });
});

test("bars are in proportion to the whole axis, and do not overlap", () => {
  const groups = [
    { label: "drug", values: [0.5, 0.25] },
    { label: "body", values: [0, 0.1] },
  ];
  const chart = barChart(groups, 484);
  const bars = chart.groups.flatMap((group) => group.bars);
  expect(bars.map((bar) => Math.round(bar.width))).toEqual([200, 100, 0, 40]);
  const tops = [...bars.map((bar) => bar.y), chart.plot.bottom];
  bars.forEach((bar, i) => expect(bar.y + bar.height).toBeLessThan(tops[i + 1]));
});
