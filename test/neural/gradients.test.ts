import { expect, test } from "vitest";
import { openBackprop } from "../../main/neural/backprop.ts";
import { matmul, relu, segmentMax, sum, unfold } from "../../main/neural/operators.ts";
import { ANY, constant, feed } from "../../main/neural/value.ts";
import { cases } from "./cases.ts";

test.for(cases)(
  "the gradient of $name agrees with finite differences",
  async ({ loss, inputs, feeds }) => {
    const backprop = await openBackprop(loss, inputs, "cpu");
    const { gradients } = await backprop.run(feeds);
    const step = 0.005;
    for (const name of inputs.keys()) {
      expect(gradients[name].some(Boolean), name).toBe(true);
      for (let i = 0; i < feeds[name].length; i++) {
        const lossAt = async (change: number) =>
          (await backprop.run({ ...feeds, [name]: feeds[name].with(i, feeds[name][i] + change) }))
            .loss;
        const slope = ((await lossAt(step)) - (await lossAt(-step))) / (2 * step);
        expect(Math.abs(gradients[name][i] - slope), `${name}[${i}]`).toBeLessThan(5e-4);
      }
    }
  },
);

test("rows that tie for a maximum share its gradient", async () => {
  const x = feed("x", { rows: ANY, columns: 1 });
  const loss = sum(
    segmentMax(x, constant(Int32Array.of(0, 1, 2), [1, 3]), constant(new Int32Array(3), [3, 1])),
  );
  const backprop = await openBackprop(loss, new Map([["x", x]]), "cpu");
  expect([...(await backprop.run({ x: Float32Array.of(2, 1, 2) })).gradients.x]).toEqual([
    0.5, 0, 0.5,
  ]);
});

test("a loss on the host gives the gradients that the same loss in the graph does", async () => {
  const inputs = new Map([
    ["x", feed("x", { rows: ANY, columns: 2 })],
    ["w", feed("w", { rows: 6, columns: 2 })],
  ]);
  const [x, w] = inputs.values();
  const scores = matmul(unfold(relu(matmul(unfold(x, 3), w)), 3), w);
  const feeds = {
    x: Float32Array.from({ length: 10 }, (_, i) => Math.sin(i)),
    w: Float32Array.from({ length: 12 }, (_, i) => Math.cos(i)),
  };
  const inGraph = await (await openBackprop(sum(scores), inputs, "cpu")).run(feeds);
  const onHost = await (
    await openBackprop(scores, inputs, "cpu")
  ).run(feeds, (found, gradient) => {
    gradient.fill(1);
    return found.reduce((a, b) => a + b);
  });
  expect(onHost.loss).toBeCloseTo(inGraph.loss, 4);
  expect(onHost.gradients).toEqual(inGraph.gradients);
});
