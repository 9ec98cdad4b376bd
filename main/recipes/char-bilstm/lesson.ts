import { dealer, type Deal, type LessonMaker } from "../../learning/lesson.ts";
import { Network } from "../../neural/network.ts";
import { multiply, sum } from "../../neural/operators.ts";
import { feed } from "../../neural/value.ts";
import { charBiLstm, type CharBiLstmSize } from "./network.ts";
import { batchOf, type Windows } from "./windows.ts";

export interface Setup {
  size: CharBiLstmSize;
  windows: Windows;
  deal: Deal;
}

export const LESSON = import.meta.url;

export const lesson: LessonMaker<Setup> = ({ size, windows, deal }, shard) => {
  // ONNX Runtime takes over a minute to plan an unrolled graph whose shapes are not fixed.
  const room = Math.ceil(deal.perStep / shard.count);
  const rows = room * size.window;
  const net = new Network();
  const scores = charBiLstm(net, size, rows);
  const examplesAt = dealer(deal, shard);
  return {
    net,
    output: sum(multiply(scores, feed("picks", scores))),
    batch(step, _, random) {
      const { count, ...feeds } = batchOf(windows, examplesAt(step), room, size, random);
      return { feeds, rows, count };
    },
  };
};
