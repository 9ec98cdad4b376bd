import { expect, test } from "vitest";
import { updateFor } from "../../main/neural/optimizers.ts";

test("Adam over two threads' gradients takes the steps of PyTorch's AdamW", () => {
  const blank = () => new Float32Array(3);
  const state = {
    values: Float32Array.of(1, -2, 0.5),
    gradients: [blank(), blank()],
    moments: [blank(), blank()],
  };
  for (let step = 0; step < 5; step++) {
    state.values.forEach((x, i) => {
      state.gradients[0][i] += x ** 3 - 1;
      state.gradients[1][i] += 1;
    });
    updateFor({ name: "adam", weightDecay: 0.2 }, state, step)(0, 3, 0.1);
  }
  const fromPyTorch = [0.46644002199172974, -1.3464351892471313, 0.06583838164806366];
  expect([...state.values]).toEqual(fromPyTorch.map((value) => expect.closeTo(value, 5)));
});
