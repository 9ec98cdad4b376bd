import type { Network, Weights } from "../neural/network.ts";
import type { Optimizer } from "../neural/optimizers.ts";
import type { Feeds } from "../neural/session.ts";
import type { Value } from "../neural/value.ts";
import type { Bags } from "./bags.ts";
import { Random } from "./random.ts";

/** Which of the threads this is. Each takes its share of every step's examples. */
export interface Shard {
  index: number;
  count: number;
}

export interface Batch {
  feeds: Feeds;
  /** For each of the network's look-ups, the rows that make it up. */
  bags?: Record<string, Bags>;
  rows: number;
  /** What the loss is summed over: characters or tokens. */
  count: number;
  /** A loss on the host. It fills in the scores' gradient, and those of its own parameters. */
  loss?: (scores: Float32Array, gradient: Float32Array, gradients: Weights) => number;
}

export interface Lesson {
  net: Network;
  /** The summed loss, or the scores that `Batch.loss` takes. */
  output: Value;
  /** Depends on its arguments alone, so that a resumed run sees the same batches. */
  batch: (step: number, weights: Weights, random: Random) => Batch | undefined;
}

/** All that a thread needs to join in. */
export interface LessonPlan {
  /** The address of a module that exports `lesson: LessonMaker`. */
  module: string;
  /** Copied to every thread. */
  setup: unknown;
  optimizer: Optimizer;
  seed: number;
  /** For a network so large that threads had better share each product than each batch. */
  sessionThreads?: number;
}

export type LessonMaker<Setup> = (setup: Setup, shard: Shard) => Lesson;

export async function lessonOf(plan: LessonPlan, shard: Shard): Promise<Lesson> {
  const { lesson } = (await import(plan.module)) as { lesson: LessonMaker<unknown> };
  return lesson(plan.setup, shard);
}

/** Generators for different keys are unrelated, however near the keys are. */
export function randomFor(...keys: number[]): Random {
  return new Random(keys.reduce((seed, key) => new Random(seed ^ key).below(2 ** 32), 0));
}

export interface Deal {
  examples: number;
  perStep: number;
  seed: number;
}

export function stepsPerEpoch({ examples, perStep }: Deal): number {
  return Math.ceil(examples / perStep);
}

/** Gives a shard's examples at each step. Every epoch has all examples, in a new order. */
export function dealer(deal: Deal, shard: Shard): (step: number) => number[] {
  let [epoch, order] = [-1, [0]];
  return (step) => {
    if (epoch !== Math.floor(step / stepsPerEpoch(deal))) {
      epoch = Math.floor(step / stepsPerEpoch(deal));
      order = randomFor(deal.seed, epoch).shuffle([...Array(deal.examples).keys()]);
    }
    const first = (step % stepsPerEpoch(deal)) * deal.perStep;
    return order
      .slice(first, first + deal.perStep)
      .filter((_, i) => i % shard.count === shard.index);
  };
}

/** A step size that rises to its peak over the first share of the steps, and then falls to 0. */
export function warmedUp(peak: number, steps: number, share: number): (step: number) => number {
  return (step) => peak * Math.min((step + 1) / (share * steps), (1 - step / steps) / (1 - share));
}
