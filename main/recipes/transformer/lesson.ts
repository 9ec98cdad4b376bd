import { dealer, type Deal, type LessonMaker } from "../../learning/lesson.ts";
import { Network, type Weights } from "../../neural/network.ts";
import { logSoftmax, multiply, sum } from "../../neural/operators.ts";
import { feed } from "../../neural/value.ts";
import { bert, bertFeeds, type Dropping, type Size } from "./network.ts";

export interface Example {
  ids: Int32Array;
  /** The label of each word at its first piece, and -1 at all other pieces. */
  labels: Int32Array;
}

export interface Setup {
  size: Size;
  labels: number;
  dropping: Dropping;
  /** These stay as they are: they are up to two thirds of a model, and few rows would change. */
  embeddings: Weights;
  examples: Example[];
  deal: Deal;
}

export const LESSON = import.meta.url;

export const lesson: LessonMaker<Setup> = (setup, shard) => {
  const { size, labels, embeddings, examples } = setup;
  const net = new Network();
  const scores = bert(net, size, labels, setup.dropping);
  const examplesAt = dealer(setup.deal, shard);
  return {
    net,
    output: sum(multiply(logSoftmax(scores), feed("targets", scores))),
    batch(step) {
      const chosen = examplesAt(step).map((i) => examples[i]);
      const wanted = chosen.flatMap((example) => [...example.labels]);
      const targets = new Float32Array(wanted.length * labels);
      wanted.forEach((label, row) => label >= 0 && (targets[row * labels + label] = -1));
      const ids = chosen.map((example) => example.ids);
      const feeds = { ...bertFeeds(ids, embeddings, size), targets };
      return { feeds, rows: wanted.length, count: wanted.filter((label) => label >= 0).length };
    },
  };
};
