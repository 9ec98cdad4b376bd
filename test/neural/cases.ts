import { Random } from "../../main/learning/random.ts";
import { attention, sequenceFeeds, sequences } from "../../main/neural/attention.ts";
import { lstmStack } from "../../main/neural/layers/lstm.ts";
import { Network } from "../../main/neural/network.ts";
import * as op from "../../main/neural/operators.ts";
import type { Feeds } from "../../main/neural/session.ts";
import { ANY, constant, feed, type Operators, type Value } from "../../main/neural/value.ts";

type Input = (rows: number, columns: number, fixed?: boolean) => Value;
const ids = (rows: number, ...values: number[]) =>
  constant(Int32Array.from(values), [rows, values.length / rows]);

const operators: Record<keyof Operators, (input: Input) => Value> = {
  matmul: (input) => op.matmul(input(4, 3), input(3, 5, true), input(1, 5, true)),
  dense: (input) => op.dense(input(4, 3), input(5, 3, true), input(1, 5, true)),
  add: (input) => op.add(op.add(input(4, 3), input(1, 3, true)), input(4, 1)),
  multiply: (input) => op.multiply(op.multiply(input(4, 3), input(1, 3, true)), input(4, 1)),
  sigmoid: (input) => op.sigmoid(input(4, 3)),
  tanh: (input) => op.tanh(input(4, 3)),
  relu: (input) => op.relu(input(4, 3)),
  hardTanh: (input) => op.hardTanh(input(4, 3)),
  gelu: (input) => op.gelu(input(4, 3)),
  layerNorm: (input) => op.layerNorm(input(4, 5), input(1, 5, true), input(1, 5, true), 1e-5),
  attention: (input) => {
    const dropout = constant(
      Float32Array.from({ length: 40 }, (_, i) => (i % 3 ? 1.5 : 0)),
      [5, 8],
    );
    return attention(input(5, 4), input(5, 4), input(5, 4), sequences(2), dropout);
  },
  logSoftmax: (input) => op.logSoftmax(input(4, 3)),
  sum: (input) => op.multiply(input(2, 2), op.sum(input(4, 3))),
  concat: (input) =>
    op.concat([op.concat([input(2, 3), input(2, 3)], "rows"), input(4, 2)], "columns"),
  split: (input) => op.split(op.split(input(6, 5), "rows", 3)[1], "columns", [2, 3])[1],
  gather: (input) => op.gather(input(4, 3, true), ids(5, 2, 0, 2, 3, 2)),
  unfold: (input) => op.unfold(input(7, 2), 5, 2),
  segmentMax: (input) =>
    op.segmentMax(input(5, 3), ids(2, 0, 1, 2, 3, 4, 4), ids(5, 0, 0, 0, 1, 1)),
};

const LSTM = { depth: 2, width: 3, window: 4, dropout: 0 };

export interface Case {
  /** One number, in which every element of the result has its own weight. */
  loss: Value;
  inputs: Map<string, Value>;
  feeds: Record<string, Float32Array> & Feeds;
}

/** Numbers that keep clear of the corners at 0 and ±1, and of each other. */
function numbers(length: number, random: Random) {
  const steps = Array.from({ length }, (_, i) => 0.1 + (1.7 * i) / length);
  return Float32Array.from(
    random.shuffle(steps),
    (x) => (x > 0.95 ? x + 0.1 : x) * (random.next() < 0.5 ? -1 : 1),
  );
}

function caseOf(build: (input: Input, net: Network) => Value): Case {
  const [random, net, feeds] = [new Random(1), new Network(), {} as Case["feeds"]];
  const output = build((rows, columns, fixed) => {
    const name = `x${net.fed.size}`;
    feeds[name] = numbers(rows * columns, random);
    return net.fed.set(name, feed(name, { rows: fixed ? rows : ANY, columns })).get(name)!;
  }, net);
  for (const { name, rows, columns } of net.parameters)
    feeds[name] = numbers(rows * columns, random).map((x) => x / 2);
  // The tanh gives each row a slope of its own.
  const weighted = op.multiply(
    op.tanh(op.multiply(output, constant(Float32Array.of(0.3), []))),
    constant(numbers(output.columns, random), [1, output.columns]),
  );
  return {
    loss: op.sum(weighted),
    inputs: net.fed,
    feeds: Object.assign(feeds, sequenceFeeds([3, 2], 2)),
  };
}

export const cases = Object.entries({
  ...operators,
  "an unrolled LSTM": (input: Input, net: Network) =>
    lstmStack(net, input(8, 2, true), LSTM, "reverse"),
}).map(([name, build]) => ({ name, ...caseOf(build) }));
