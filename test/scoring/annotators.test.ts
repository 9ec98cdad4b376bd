import { expect, test } from "vitest";
import { AgreementCounter } from "../../main/scoring/agreement.ts";

const spansOf = (tags) =>
  Array.from(tags.matchAll(/D+|M+/g), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
    category: run[0],
  }));

test("kappa is scikit-learn's over tokens, and F1 is over whole spans", () => {
  const counter = new AgreementCounter();
  counter.add("字".repeat(12), spansOf("DD..M...D.M."), spansOf("D...M..MD.D."));
  counter.add("字".repeat(8), spansOf("....DDD."), spansOf("....DDD."));
  expect(counter.result()).toMatchObject({
    total: { f1: 6 / 11, kappa: expect.closeTo(0.7222222222222223, 12) },
    categories: [
      { category: "D", f1: 4 / 7, kappa: expect.closeTo(0.7619047619047619, 12) },
      { category: "M", f1: 2 / 4, kappa: expect.closeTo(0.4444444444444444, 12) },
    ],
  });
});

test("with no spans there is no figure", () => {
  const counter = new AgreementCounter();
  counter.add("Nothing here", [], []);
  expect(counter.result().total).toMatchObject({ f1: undefined, kappa: undefined });
});
