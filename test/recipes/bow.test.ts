import { expect, test } from "vitest";
import { decodeModel, encodeModel } from "../../main/learning/model-file.ts";
import type { TrainingData } from "../../main/learning/training.ts";
import { bowSettings } from "../../main/recipes/bow/settings.ts";
import { vectorOf } from "../../main/recipes/bow/vectors.ts";
import { Frequencies, wordsOf } from "../../main/recipes/bow/words.ts";
import { openTagger } from "../../main/recipes/open.ts";
import { trainModel } from "../../main/recipes/train.ts";

const notes = (...texts: string[]) => texts.map((text, i) => ({ id: `${i}`, text }));
const train = (data: Partial<TrainingData>, settings = {}, recipe = "bow") =>
  trainModel(recipe, { gold: [], dev: [], terms: [], unlabelled: [], ...data }, settings, {
    seed: 1,
    threads: 1,
    device: "cpu",
    report() {},
  });
const open = async (data: Partial<TrainingData>, settings = {}) =>
  openTagger(decodeModel(encodeModel(await train(data, settings))), { threads: 1, device: "cpu" });
async function mentions(text: string, data: Partial<TrainingData>, settings = {}) {
  const [spans] = await (await open(data, settings)).tag([text]);
  return spans.map(({ start, end, category }) => `${text.slice(start, end)}: ${category}`);
}

const swedish = {
  terms: [
    { term: "feber", category: "disorder" },
    { term: "penicillin", category: "drug" },
  ],
  unlabelled: notes(
    "Patienten lider av feber.",
    "Läkaren ordinerar penicillin.",
    ...Array.from({ length: 30 }, (_, i) => `Patienten är hemma och vilar i ${i} dagar.`),
  ),
};

test("own words weigh 20 and a word k away 1/k, in one bag, within the sentence", () => {
  const words = wordsOf("Nej. Feber och hög feber, idag. Slut");
  const vector = vectorOf(words, { start: 19, end: 24 }, new Frequencies(9), bowSettings.parse({}));
  const expected = { feber: 20 + 1 / 3, hög: 1, idag: 1, och: 1 / 2 };
  expect([...vector.keys()]).toEqual(Object.keys(expected));
  for (const [form, weight] of Object.entries(expected)) {
    expect(vector.get(form)).toBeCloseTo(weight / Math.hypot(...Object.values(expected)), 10);
  }
});

test("tags whole noun phrases with the bundled Swedish chunker", async () => {
  expect(
    await mentions("Patienten har en hög feber och behandlas med penicillin.", swedish),
  ).toEqual(["en hög feber: disorder", "penicillin: drug"]);
});

test("each filter rejects what it should", async () => {
  const open = { minIdf: 0, minSimilarity: 0, minMargin: 0 };
  const text = "Patienten lider av feber.";
  expect(await mentions(text, swedish, open)).toEqual(["Patienten: disorder", "feber: disorder"]);
  expect(await mentions(text, swedish, { ...open, minIdf: 4 })).toEqual(["feber: disorder"]);
  expect(await mentions(text, swedish, { ...open, minSimilarity: 0.9 })).toEqual([
    "feber: disorder",
  ]);
  const both = "Det är feber mot penicillin.";
  expect(await mentions(both, swedish, { ...open, minIdf: 4, minMargin: 0.99 })).toEqual([]);
  expect(await mentions(both, swedish, { ...open, minIdf: 4, minMargin: 0.7 })).toContain(
    "penicillin: drug",
  );
});

test("classifies an unknown word by its context, and has no view without one", async () => {
  const range = { start: 14, end: 19 };
  const texts = ["Hon ordinerar Ipren", "Xxx yyyyyyyyy Ipren"];
  expect(await (await open(swedish)).classify(texts, [[range], [range]])).toEqual([
    [{ ...range, category: "drug" }],
    [],
  ]);
});

test("another language needs a chunker of its own, which the model then carries", async () => {
  const labelled = (category: string) =>
    notes("She has high fever today.", "He had mild fever again.").map((note, i) => ({
      ...note,
      spans: [{ start: 8 - i, end: 18 - i, category }],
    }));
  const gold = labelled("disorder");
  await expect(train({ gold })).rejects.toThrow(/CoNLL-U/);
  await expect(train({ gold, chunker: await train({ gold }, {}, "crf") })).rejects.toMatchObject({
    code: "bad-chunker",
  });
  const chunker = await train({ gold: labelled("NP") }, {}, "crf");
  expect(await mentions("He has high fever again.", { gold, chunker })).toEqual([
    "high fever: disorder",
  ]);
});
