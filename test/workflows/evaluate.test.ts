import { expect, test } from "vitest";
import { DEFAULT_CHUNKER } from "../../main/workflows/bundled.ts";
import { evaluate as evaluateTrial, widenedBy } from "../../main/workflows/evaluate.ts";
import { loadModel } from "../../main/workflows/model-files.ts";

const strict = { mode: "strict" as const, merge: [], includeTrained: false };
const spans = (category) => [{ start: 0, end: 5, category }];
const answer = (category, trained?) => ({ spans: spans(category), trained });
const caseOf = (...answers) => ({ text: "fever", gold: spans("disorder"), answers });
const evaluate = (cases, scoring) =>
  evaluateTrial(
    { gold: { name: "gold" }, systems: cases[0].answers.map(() => ({ name: "model" })), cases },
    scoring,
  );
const f1Of = ({ systems }) => systems[0].modes[0].total.f1;

test("notes that the model was trained on are left out and counted", async () => {
  const cases = [caseOf(answer("disorder", true)), caseOf(answer("drug", false))];
  const fair = await evaluate(cases, strict);
  expect([fair.notes, fair.leftOut, f1Of(fair)]).toEqual([1, 1, 0]);
  const all = await evaluate(cases, { ...strict, includeTrained: true });
  expect([all.notes, all.leftOut, all.systems[0].trainedOn, f1Of(all)]).toEqual([2, 0, 1, 0.5]);
  await expect(evaluate(cases.slice(0, 1), strict)).rejects.toMatchObject({ code: "all-trained" });
});

test("categories are merged on both sides, and an unknown overlap stays unknown", async () => {
  const merge = ["finding", "disorder"].map((from) => ({ from, to: "problem" }));
  const result = await evaluate([caseOf(answer("finding"))], { ...strict, merge });
  expect(result.systems[0].modes[0].categories).toMatchObject([{ category: "problem", f1: 1 }]);
  expect(result.systems[0].trainedOn).toBeUndefined();
});

test("two models are compared on the notes that neither was trained on", async () => {
  const won = caseOf(answer("disorder", false), answer("drug", false));
  const result = await evaluate(
    [won, won, won, caseOf(answer("drug", false), answer("disorder", true))],
    strict,
  );
  // All three signs agree, which 2 of the 8 ways to sign them do.
  expect(result).toMatchObject({
    notes: 3,
    leftOut: 1,
    comparison: { wins: { first: 3, second: 0 }, wilcoxon: { p: 0.25 } },
  });
});

test("the adjusted score widens Swedish gold, and refuses the Swedish chunker for English", async () => {
  const chunker = loadModel(DEFAULT_CHUNKER);
  const widened = (text, word) => {
    const gold = [
      { start: text.indexOf(word), end: text.indexOf(word) + word.length, category: "x" },
    ];
    return Array.fromAsync(widenedBy([{ text, gold, answers: [] }], chunker, { device: "cpu" }));
  };
  const [{ text, widened: gold }] = await widened("Han har en svår hosta och är trött.", "hosta");
  expect(text.slice(gold[0].start, gold[0].end)).toBe("en svår hosta");
  await expect(widened("He has a bad cough.", "cough")).rejects.toMatchObject({
    code: "no-chunker",
  });
});
