import { expect, test } from "vitest";
import { Random } from "../../main/learning/random.ts";
import { byName, newState } from "../../main/learning/shared-state.ts";
import { relativeDifference } from "../../main/neural/gpus.ts";
import { dequantize, inEightBits, measureRanges } from "../../main/neural/int8.ts";
import { Network } from "../../main/neural/network.ts";
import { openSession, type Feeds } from "../../main/neural/session.ts";
import { ANY, feed, type Value } from "../../main/neural/value.ts";
import { charBiLstm } from "../../main/recipes/char-bilstm/network.ts";
import { convolutions } from "../../main/recipes/fast/network.ts";

const random = new Random(1);
const run = async (y: Value, feeds: Feeds) =>
  (await (await openSession({ outputs: { y } })).run(feeds)).y;
const randomWeights = ({ parameters }: Network) => {
  const { values } = newState(parameters, { name: "sgd" }, 1, random);
  return byName(
    parameters,
    values.map((value) => value + (random.next() - 0.5) / 10),
  );
};

const size = { depth: 2, width: 16, window: 12, dropout: 0, characters: 20, labels: 3 };
const training = new Network();
const unrolled = charBiLstm(training, size, 3 * size.window);
const weights = randomWeights(training);
const ids = Int32Array.from({ length: 3 * size.window }, () => random.below(size.characters));

test("the unrolled BiLSTM computes what ONNX's own LSTM does, and int8 nearly so", async () => {
  const expected = await run(unrolled, { ...weights, ids });
  const fused = (int8: boolean) => run(charBiLstm(new Network(weights, int8), size), { ids });
  expect(relativeDifference(await fused(false), expected)).toBeLessThan(1e-5);
  expect(relativeDifference(await fused(true), expected)).toBeLessThan(0.01);
});

test("in int8, a window's scores do not depend on the rest of its batch", async () => {
  const scores = charBiLstm(new Network(weights, true), size);
  const together = await run(scores, { ids });
  const alone = await run(scores, { ids: ids.filter((_, row) => row % 3 === 0) });
  const first = together.filter((_, i) => Math.floor(i / size.labels) % 3 === 0);
  expect(relativeDifference(alone, first)).toBeLessThan(1e-6);
});

test("the 8-bit convolutions stay near the float ones", async () => {
  const input = {
    bytes: feed("input", { rows: ANY, columns: 32 }, "uint8"),
    scale: 1 / 64,
    zero: 128,
  };
  const build = (net: Network) =>
    convolutions(net, dequantize(input), { width: 16, depth: 4, dropout: 0 }, 5);
  const blank = new Network();
  build(blank);
  const float = build(new Network(randomWeights(blank)));
  const feeds = { input: Uint8Array.from({ length: 50 * 32 }, () => random.below(256)) };
  const int8 = inEightBits(float, input, await measureRanges(float, feeds));
  expect(relativeDifference(await run(int8, feeds), await run(float, feeds))).toBeLessThan(0.04);
});

test("weights of the wrong size are a damaged model", () => {
  expect(() => charBiLstm(new Network(weights), { ...size, width: 8 })).toThrow(
    expect.objectContaining({ code: "damaged-model" }),
  );
});
