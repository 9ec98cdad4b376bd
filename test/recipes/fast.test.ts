import { expect, test } from "vitest";
import { Random } from "../../main/learning/random.ts";
import { definitionsIn } from "../../main/recipes/fast/abbreviations.ts";
import { calibrator, fitCalibration } from "../../main/recipes/fast/calibration.ts";
import { agreeThroughout } from "../../main/recipes/fast/consistency.ts";
import { contextVectors } from "../../main/recipes/fast/context-vectors.ts";
import { Forms } from "../../main/recipes/fast/forms.ts";
import { endingsOf, Kin } from "../../main/recipes/fast/kin.ts";
import { plausibility } from "../../main/recipes/fast/plausibility.ts";
import { tokenize } from "../../main/text/tokens.ts";
import { marked, markup } from "../text/marked.ts";
import { open, train } from "./synthetic.ts";

const random = new Random(1);

test("finds an abbreviation's long form, and no other brackets", () => {
  const text = "Has chronic kidney disease (CKD), takes aspirin (25 mg) at night (ZZ).";
  const found = definitionsIn(text).map((pair) =>
    [pair.long, pair.short].map(({ start, end }) => text.slice(start, end)),
  );
  expect(found).toEqual([["chronic kidney disease", "CKD"]]);
});

test.for([
  ["[Heart failure](D) (HF). HF is mild.", "[Heart failure](D) ([HF](D)). [HF](D) is mild."],
  ["Heart rate ([HR](D)). [HR](D) is low.", "Heart rate (HR). HR is low."],
  ["[gout](D), gout and [tophaceous gout](D)", "[gout](D), [gout](D) and [tophaceous gout](D)"],
  ["a [cold](D): cold feet, cold air, cold tea", "a [cold](D): cold feet, cold air, cold tea"],
  ["[胃](B)痛，胃镜", "[胃](B)痛，胃镜"],
])("%s becomes %s", ([before, after]) => {
  const { text, spans } = marked(before);
  const tokens = tokenize(text);
  const note = {
    text,
    tokens,
    forms: new Forms().read(text, tokens),
    scores: new Float32Array(),
    ends: [],
  };
  const sure = spans.map((span) => ({ ...span, confidence: 0.9 }));
  expect(markup({ text, spans: agreeThroughout(sure, note) })).toBe(after);
});

test("calibration brings overconfident spans to their real precision", () => {
  const spanOf = (confidence: number) => ({ start: 0, end: 1, category: "D", confidence });
  const found = Array.from({ length: 4000 }, (_, i) => [spanOf(i % 2 ? 0.99 : 0.8)]);
  const gold = found.map((spans, i) => ({
    id: "",
    text: "x",
    spans: random.next() < (i % 2 ? 0.9 : 0.5) ? spans : [],
  }));
  const calibrated = calibrator(fitCalibration(gold, found))([0.99, 0.8, 0.2].map(spanOf));
  expect(calibrated.map((span) => span.confidence)).toEqual([
    expect.closeTo(0.9, 1),
    expect.closeTo(0.5, 1),
  ]);
});

test("a few unlucky spans do not turn the confidences round", () => {
  const found = [0.99, 0.98, 0.6].map((confidence) => [
    { start: 0, end: 1, category: "D", confidence },
  ]);
  const gold = found.map((spans, i) => ({ id: "", text: "x", spans: i === 2 ? spans : [] }));
  expect(
    calibrator(fitCalibration(gold, found))(found.flat()).map((span) => span.confidence),
  ).toEqual([0.989, 0.979, 0.6]);
});

test("terms beside gold must share a category with it, in any letter case", async () => {
  const gold = [marked("[feber](Disorder)")];
  const withTerm = (category: string) =>
    train("fast", { gold, terms: [{ term: "hosta", category }] }, { epochs: 1 });
  expect((await withTerm("disorder")).card.categories).toEqual(["Disorder"]);
  await expect(withTerm("drug")).rejects.toThrow(/No term has one of the gold's categories/);
});

test("items in like contexts get like vectors", () => {
  // Items 1 and 2 come between 5 and 6, and items 3 and 4 between 7 and 8.
  const items = Int32Array.from(
    Array.from({ length: 400 }, () => 1 + random.below(4)).flatMap((item) =>
      item < 3 ? [5, item, 6] : [7, item, 8],
    ),
  );
  const vectors = contextVectors(
    { items, itemCount: 8, contexts: items, contextCount: 8, offsets: [-1, 1] },
    16,
    random,
  );
  const cosine = (a: number, b: number) =>
    vectors.subarray(16 * a, 16 * a + 16).reduce((sum, x, k) => sum + x * vectors[16 * b + k], 0);
  expect(cosine(1, 2)).toBeGreaterThan(0.9);
  expect(Math.abs(cosine(1, 3))).toBeLessThan(0.1);
});

test("endings are learned from the text, and relate inflections and compounds to a term", () => {
  const endings = endingsOf(
    new Set(["dörr", "stol", "lampa", "katt"].flatMap((word) => [word, `${word}en`])),
  );
  expect(endings).toEqual(["en"]);
  const kin = new Kin(endings, [
    { word: "infarkt", category: 1 },
    { word: "hand", category: 0 },
  ]);
  expect(
    ["infarkten", "hjärtinfarkt", "efterhand", "dörren"].map((word) => kin.relationOf(word)),
  ).toEqual([
    { category: 1, compound: false },
    { category: 1, compound: true },
    undefined,
    undefined,
  ]);
});

test("a word that the list has wrong is judged by its likes", () => {
  const word = (side: number, label: number) => ({
    traits: [""],
    vector: Float32Array.of(side, 0),
    label,
  });
  const words = Array.from({ length: 400 }, (_, i) =>
    i % 2 ? word(1, Number(i < 40)) : word(-1, Number(i >= 40)),
  );
  const fitOf = plausibility(words, 2, random);
  expect(fitOf(word(1, 1))[0]).toBeGreaterThan(0.7);
  expect(fitOf(word(-1, 0))[0]).toBeLessThan(0.3);
});

test("from a term list alone it finds inflections, compounds and terms that the text never had", async () => {
  const pick = (choices: string) => random.shuffle(choices.split("|"))[0];
  const unlabelled = Array.from({ length: 400 }, (_, i) => ({
    id: String(i),
    text: `${pick("Vårdas för|Utreds för")} ${pick("infarkt|fraktur|cancer|infarkten|hudcancer")} ${pick("vid|nära")} ${pick("skola|skolan|kyrka|kyrkan|gata|gatan|stol|stolen|dörr|dörren")}.`,
  }));
  const terms = ["infarkt", "fraktur", "cancer", "psoriasis"].map((term) => ({
    term,
    category: "D",
  }));
  const tagger = await open(await train("fast", { terms, unlabelled }, { width: 16, epochs: 4 }));
  for (const word of ["frakturen", "hjärtinfarkt", "psoriasis"]) {
    const text = `Utreds för ${word} vid skolan.`;
    expect(markup({ text, spans: (await tagger.tag([text]))[0] })).toBe(
      `Utreds för [${word}](D) vid skolan.`,
    );
  }
});
