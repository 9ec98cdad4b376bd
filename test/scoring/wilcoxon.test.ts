import { expect, test } from "vitest";
import { wilcoxon } from "../../main/scoring/wilcoxon.ts";
import oracle from "../oracles/scoring.json" with { type: "json" };

test("equals SciPy on small and large samples, with ties and zeros", () => {
  for (const { differences, statistic, p } of oracle.wilcoxon) {
    const values = differences.split(" ").map(Number);
    const result = wilcoxon(
      values.map((value) => value + 5),
      values.map(() => 5),
    );
    expect(result.statistic).toBe(statistic);
    expect(result.p / p).toBeCloseTo(1, 10);
  }
});

test("models that never differ are not told apart", () => {
  const same = Array.from({ length: 60 }, () => 0.5);
  expect(wilcoxon(same, same)).toEqual({ statistic: 0, p: 1, differing: 0 });
  expect(wilcoxon([], []).p).toBe(1);
});
