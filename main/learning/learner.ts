import { openBackprop } from "../neural/backprop.ts";
import type { Provider } from "../neural/device.ts";
import type { Dropout } from "../neural/network.ts";
import { updateFor } from "../neural/optimizers.ts";
import type { Feeds } from "../neural/session.ts";
import { spreadBags, sumBags } from "./bags.ts";
import { lessonOf, randomFor, type LessonPlan, type Shard } from "./lesson.ts";
import { Random } from "./random.ts";
import { byName, type SharedState } from "./shared-state.ts";

export interface Loss {
  sum: number;
  count: number;
}

/** One thread's part in training. All threads learn, and then all update. */
export interface Learner {
  /** Leaves the gradient of this thread's examples in shared memory. */
  learn: (step: number) => Promise<Loss>;
  /** Applies all threads' gradients to this thread's share of the parameters. */
  update: (step: number, rate: number) => void | Promise<void>;
  close: () => Promise<void>;
}

export interface Seat {
  plan: LessonPlan;
  state: SharedState;
  shard: Shard;
  provider: Provider;
}

/** Common tokens come first in a table, so threads take its rows in turns of this many. */
const TURN = 64;
const MASK_CHOICES = 2 ** 18;

/** A mask is a stretch of one long random mask: drawing each afresh costs as much as a layer. */
function masker(seed: number): (dropout: Dropout, rows: number, random: Random) => Float32Array {
  const pools = new Map<number, Float32Array>();
  return ({ share, columns }, rows, random) => {
    const length = rows * columns;
    let pool = pools.get(share);
    if (!pool || pool.length < MASK_CHOICES + length) {
      const draws = new Random(seed);
      pool = new Float32Array(MASK_CHOICES + 2 * length);
      for (let i = 0; i < pool.length; i++) pool[i] = draws.next() < share ? 0 : 1 / (1 - share);
      pools.set(share, pool);
    }
    const start = random.below(MASK_CHOICES);
    return pool.subarray(start, start + length);
  };
}

export async function openLearner({ plan, state, shard, provider }: Seat): Promise<Learner> {
  const { net, output, batch: batchAt } = await lessonOf(plan, shard);
  const backprop = await openBackprop(output, net.fed, provider, plan.sessionThreads);
  const weights = byName(net.parameters, state.values);
  const gradients = byName(net.parameters, state.gradients[shard.index]);
  const mask = masker(plan.seed);

  async function learn(step: number): Promise<Loss> {
    const random = randomFor(plan.seed, step, shard.index);
    const batch = batchAt(step, weights, random);
    if (!batch) return { sum: 0, count: 0 };
    const feeds: Feeds = { ...weights, ...batch.feeds };
    for (const [name, table] of net.lookups) {
      feeds[name] = sumBags(batch.bags![name], weights[table.name], table.columns);
    }
    for (const dropout of net.dropouts) feeds[dropout.name] = mask(dropout, batch.rows, random);
    const result = await backprop.run(feeds, (scores, gradient) =>
      batch.loss!(scores, gradient, gradients),
    );
    for (const [name, gradient] of Object.entries(result.gradients)) {
      const table = net.lookups.get(name)?.name;
      if (table) spreadBags(batch.bags![name], gradient, gradients[table], state.touched[table]);
      else gradients[name].set(gradient);
    }
    return { sum: result.loss, count: batch.count };
  }

  function update(step: number, baseRate: number): void {
    const apply = updateFor(plan.optimizer, state, step);
    for (const { name, rows, columns, rate = 1 } of net.parameters) {
      const start = weights[name].byteOffset / 4;
      const touched = state.touched[name];
      if (!touched) {
        const edge = (index: number): number => Math.floor((rows * columns * index) / shard.count);
        apply(start + edge(shard.index), start + edge(shard.index + 1), baseRate * rate);
        continue;
      }
      for (let first = shard.index * TURN; first < rows; first += shard.count * TURN) {
        for (let row = first, end = Math.min(first + TURN, rows); row < end; row++) {
          if (touched[row] === 0) continue;
          touched[row] = 0;
          apply(start + row * columns, start + (row + 1) * columns, baseRate * rate);
        }
      }
    }
  }

  return { learn, update, close: backprop.close };
}
