import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MODES } from "../../main/scoring/evaluation.ts";
import { examplesBehind } from "../../main/scoring/examples.ts";
import { overlaps } from "../../main/text/spans.ts";
import { matchStrict, pairRest } from "../../main/scoring/matching.ts";
import { proposeMapping } from "../../main/scoring/proposals.ts";
import peers from "../oracles/peers.json" with { type: "json" };
import { marked } from "../text/marked.ts";
import { gapsToPeers } from "./agreement.ts";
import { coverage, findingsOf, generatedCases, STRICT } from "./simulation.ts";

function caseOf(gold, predicted) {
  const { text, spans } = marked(gold);
  return { text, gold: spans, answers: [{ spans: marked(predicted).spans }] };
}

const NOTE = caseOf(
  "[high fever](D), [cough](D), [aspirin](M), [arm](B) and [rash](D) today",
  "high [fever](D), [cough](D), [aspirin](D), arm and [rash](D) [today](M)",
);

test("figures equal those of seqeval, nervaluate and SciPy", () => {
  const { interval, ...exact } = gapsToPeers(generatedCases(500, 2), peers);
  for (const [peer, gap] of Object.entries(exact)) expect(gap, peer).toBeLessThan(1e-10);
  // The two resample differently, and the interval is 0.04 wide.
  expect(interval).toBeLessThan(0.002);
});

test("intervals over patients hold the truth about 95% of the time", () => {
  for (const [figure, share] of Object.entries(coverage(30, 120))) {
    expect(share, figure).toBeGreaterThan(0.9);
    expect(share, figure).toBeLessThan(1);
  }
});

test("past 2,000 notes, intervals still narrow with the root of their number", () => {
  const [few, many] = [1500, 13_500].map((count) => {
    const [low, high] = findingsOf(generatedCases(count, 1)).systems[0].modes[0].total.intervals.f1;
    return high - low;
  });
  expect(Math.abs(few / many - 3)).toBeLessThan(0.3);
});

test("a small perfect sample does not claim certainty, and a tiny one claims nothing", () => {
  const perfect = caseOf("[fever](D)", "[fever](D)");
  const intervalsOf = (count) =>
    findingsOf(Array.from({ length: count }, () => perfect)).systems[0].modes[0].total.intervals;
  // Wilson's interval for 8 of 8.
  expect(intervalsOf(8).recall).toEqual([expect.closeTo(0.6756, 4), expect.closeTo(1, 9)]);
  expect(intervalsOf(4).recall).toBeUndefined();
  const { macro } = findingsOf(Array.from({ length: 8 }, () => perfect)).systems[0].modes[0];
  expect(macro.intervals.recall[0]).toBeCloseTo(0.6756, 4);
});

test("each mode forgives its own kind of error, and the confusions add up", () => {
  const { modes, confusion, misses } = findingsOf([NOTE]).systems[0];
  expect(modes.map(({ mode, total }) => [mode, total.correct])).toEqual([
    ["strict", 2],
    ["overlap", 3],
    ["boundaries", 3],
  ]);
  expect(
    confusion.map(({ gold, predicted, count }) => `${gold} ${predicted} ${count}`).sort(),
  ).toEqual(["B null 1", "D D 2", "D null 1", "M D 1", "null D 1", "null M 1"]);
  expect(misses.map(({ mention }) => mention)).toEqual(["arm", "high fever", "aspirin"]);
});

test("overlap makes as many pairs as a full search does", async () => {
  const spans = fc.array(
    fc
      .tuple(fc.nat(12), fc.nat(4))
      .map(([start, more]) => ({ start, end: start + more + 1, category: "" })),
    { maxLength: 5 },
  );
  const most = ([first, ...rest], others) =>
    first
      ? Math.max(
          most(rest, others),
          ...others.map((other, i) =>
            overlaps(first, other) ? 1 + most(rest, others.toSpliced(i, 1)) : 0,
          ),
        )
      : 0;
  const property = fc.property(spans, spans, (missed, spurious) => {
    const paired = pairRest({ correct: [], missed, spurious }, overlaps);
    expect(paired.correct.length).toBe(most(missed, spurious));
    expect(paired.correct.length + paired.missed.length).toBe(missed.length);
    expect(paired.correct.length + paired.spurious.length).toBe(spurious.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("ignored spans are counted, and a model is not judged on their ranges", () => {
  const note = {
    ...NOTE,
    answers: [
      { ...NOTE.answers[0], classified: NOTE.gold.map((it) => ({ ...it, category: "D" })) },
    ],
  };
  const merge = [{ from: "M", to: null }];
  expect(findingsOf([note], { merge, mode: "classification" })).toMatchObject({
    ignoredGold: 1,
    systems: [{ ignored: 1, modes: [{ total: { gold: 4, found: 4, correct: 3 } }, {}, {}, {}] }],
  });
});

test("each point of the curve is the score of the spans at or above its threshold", () => {
  const cases = generatedCases(60, 1);
  cases
    .flatMap(({ answers }) => answers[0].spans)
    .forEach((span, i) => (span.confidence = ((i * 37) % 101) / 100));
  const { curve } = findingsOf(cases).systems[0];
  expect(curve.length).toBeGreaterThan(90);
  for (const { threshold, precision } of curve) {
    const kept = cases.map(({ gold, answers }) =>
      matchStrict(
        gold,
        answers[0].spans.filter(({ confidence }) => confidence >= threshold),
      ),
    );
    const [correct, spurious] = ["correct", "spurious"].map(
      (key) => kept.flatMap((it) => it[key]).length,
    );
    expect(precision).toBe(correct / (correct + spurious));
  }
  expect(findingsOf([NOTE]).systems[0].curve).toEqual([]);
});

test.each(MODES.slice(0, 3))("every %s count opens just so many examples", (mode) => {
  const cases = generatedCases(80, 1);
  const { modes, confusion, falseFinds } = findingsOf(cases, { mode }).systems[0];
  const opened = (focus) =>
    cases.flatMap(examplesBehind({ system: 0, ...focus }, [], { ...STRICT, mode })).length;
  for (const { category, gold, found, correct } of modes[0].categories) {
    const counts = { gold, correct, missed: gold - correct, spurious: found - correct };
    for (const [count, value] of Object.entries(counts))
      expect(opened({ count, category })).toBe(value);
  }
  for (const { gold, predicted, count } of confusion) {
    const focus = gold
      ? { count: "gold", category: gold, against: predicted }
      : { count: "spurious", category: predicted, against: null };
    expect(opened(focus)).toBe(count);
  }
  for (const { count, ...mistake } of falseFinds)
    expect(opened({ count: "spurious", ...mistake })).toBe(count);
});

test("a miss is shown with the attempt that overlaps it", () => {
  const [example] = examplesBehind({ system: 0, count: "missed", category: "D" }, [], STRICT)(NOTE);
  const { text, gold, predicted } = example();
  expect([gold, predicted].map(({ start, end }) => text.slice(start, end))).toEqual([
    "high fever",
    "fever",
  ]);
});

test("likely matches are proposed across spellings and languages, and doubtful ones are not", () => {
  const proposed = (model, gold) =>
    proposeMapping(model, gold).map(({ from, to }) => `${from}=${to}`);
  expect(
    proposed(["disorder", "drug", "body", "time"], ["Diseases", "Läkemedel", "BodyPart"]),
  ).toEqual(["disorder=Diseases", "drug=Läkemedel", "body=BodyPart"]);
  expect(proposed(["DIS", "symptom", "药物"], ["disorder", "drug"])).toEqual([
    "DIS=disorder",
    "symptom=disorder",
    "药物=drug",
  ]);
  expect(proposed(["drug", "problem"], ["drug", "disease", "diagnosis"])).toEqual([]);
});
