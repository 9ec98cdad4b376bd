import { expect, test } from "vitest";
import { Lbfgs, type Problem } from "../../main/learning/lbfgs.ts";

const rosenbrock: Problem = {
  l1: 0,
  scales: Float64Array.of(1, 1),
  evaluate([x, y], gradient) {
    gradient.set([2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)]);
    return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
  },
};

function run(optimizer: Lbfgs, steps: number) {
  for (let i = 0; i < steps; i++) optimizer.step();
  return optimizer;
}

test("finds the floor of Rosenbrock's valley", () => {
  for (const value of run(new Lbfgs(rosenbrock), 50).point) expect(value).toBeCloseTo(1, 5);
});

test("an L1 penalty gives the soft threshold, with exact zeros", () => {
  const [targets, curvatures] = [
    [3, -0.2, -2, 0.5],
    [1, 2, 50, 0.1],
  ];
  const problem: Problem = {
    l1: 1,
    scales: Float64Array.of(1, 3, 0.5, 1),
    evaluate(point, gradient) {
      gradient.set(point.map((x, i) => curvatures[i] * (x - targets[i])));
      return point.reduce((sum, x, i) => sum + (curvatures[i] * (x - targets[i]) ** 2) / 2, 0);
    },
  };
  expect([...run(new Lbfgs(problem), 30).point]).toEqual([
    expect.closeTo(2, 5),
    0,
    expect.closeTo(-1.98, 5),
    0,
  ]);
});

test("a saved optimizer goes on exactly as it would have", () => {
  const resumed = run(new Lbfgs(rosenbrock, run(new Lbfgs(rosenbrock), 9).save()), 6);
  expect(resumed.save()).toEqual(run(new Lbfgs(rosenbrock), 15).save());
});
