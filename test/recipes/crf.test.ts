import { expect, test } from "vitest";
import { decodeModel, encodeModel, type Model } from "../../main/learning/model-file.ts";
import { Random } from "../../main/learning/random.ts";
import type { TrainingData, TrainingProgress, TrainingRun } from "../../main/learning/training.ts";
import { Likelihood } from "../../main/recipes/crf/likelihood.ts";
import { readingOf } from "../../main/recipes/crf/tagger.ts";
import { openTagger } from "../../main/recipes/open.ts";
import { trainModel } from "../../main/recipes/train.ts";
import type { Span } from "../../main/text/note.ts";

function note(markup: string) {
  const spans: Span[] = [];
  let text = "";
  for (const [, plain, mention, category] of markup.matchAll(/([^[]+)|\[(.+?)\]\((\w+)\)/g)) {
    if (mention) spans.push({ start: text.length, end: text.length + mention.length, category });
    text += plain ?? mention;
  }
  return { id: markup, text, spans };
}

const random = new Random(1);
const pick = (choices: string) => random.shuffle(choices.split("|"))[0];
const gold = Array.from({ length: 60 }, (_, i) =>
  note(
    `${pick("Söker för|Har haft|Ingen")} [${pick("ångest|gastrit|artrit|kronisk bronkit|otit")}](disorder) ` +
      `sedan ${i} dagar. ${pick("Får|Tar|Provat")} [${pick("Ampicillin|Penicillin|Alvedon")}](drug) ${pick("nu|ibland")}.`,
  ),
);
const train = (data: Partial<TrainingData>, settings = {}, run: Partial<TrainingRun> = {}) =>
  trainModel("crf", { gold: [], dev: [], terms: [], unlabelled: [], ...data }, settings, {
    seed: 1,
    threads: 1,
    device: "cpu",
    report() {},
    ...run,
  });
const open = (model: Model) =>
  openTagger(decodeModel(encodeModel(model)), { threads: 1, device: "cpu" });
const model = await train({ gold });
const tagger = await open(model);

test("tags words that it never saw, whatever their case or Unicode form", async () => {
  const notes = [
    "Har haft [kronisk sinusit](disorder) sedan igår. Tar [Amoxicillin](drug) nu.",
    "",
    " \n",
    "Ingen [ÅNGEST](disorder) sedan 3 dagar.",
  ].map(note);
  const found = await tagger.tag(notes.map(({ text }) => text));
  expect(found).toMatchObject(notes.map(({ spans }) => spans));
  const [[composed], [decomposed]] = await tagger.tag(
    ["NFC", "NFD"].map((form) => "Ingen ångest".normalize(form)),
  );
  expect(decomposed).toEqual({ ...composed, end: composed.end + 1 });
});

test("is surer of a mention that it knows", async () => {
  const [[known], [unknown]] = await tagger.tag([
    "Ingen otit sedan igår.",
    "Ingen flebit sedan igår.",
  ]);
  expect(known.confidence).toBeGreaterThan(0.8);
  expect(unknown.confidence).toBeLessThan(known.confidence!);
});

test("classifies given ranges", async () => {
  const { text, spans } = note("[Penicillin](drug) mot [otit](disorder)");
  expect(
    await tagger.classify([text], [spans.map(({ start, end }) => ({ start, end }))]),
  ).toMatchObject([spans]);
});

test("learns Chinese a character at a time, even from one note", async () => {
  const one = note("患者[发热](S)3天，无[咳嗽](S)。查[CT](T)正常。𠮷无[发热](S)。");
  const chinese = await open(await train({ gold: [one] }));
  expect(await chinese.tag([one.text])).toMatchObject([one.spans]);
});

test("learns from terms and unlabelled text", async () => {
  const terms = ["gastrit", "artrit", "otit"].map((term) => ({ term, category: "disorder" }));
  const distant = await open(
    await train({ terms, unlabelled: gold.map(({ id, text }) => ({ id, text })) }),
  );
  const { text, spans } = note("Söker för [otit](disorder) sedan igår.");
  expect(await distant.tag([text])).toMatchObject([spans]);
});

test("the card has the chosen regularisation, and fixing it gives the same weights", async () => {
  const { regularisation } = model.card.settings;
  const series = new Set(model.card.curve.map((point) => point.series));
  expect(series.size).toBe(4);
  expect(series).toContain(`regularisation ${Number(regularisation)}`);
  const fixed = await train({ gold }, { regularisation });
  expect(fixed.card.curve.every((point) => point.validation === undefined)).toBe(true);
  expect(fixed.parts).toEqual(model.parts);
});

test("a run resumed from any checkpoint gives the model of an unbroken run", async () => {
  const reports: TrainingProgress[] = [];
  const checkpoints: [Uint8Array, number][] = [];
  const whole = await train(
    { gold },
    {},
    {
      report: (progress) => reports.push(progress),
      saveCheckpoint: (bytes) =>
        void checkpoints.push([bytes, reports.filter(({ point }) => point).length]),
    },
  );
  expect(encodeModel(whole)).toEqual(encodeModel(model));
  const fractions = reports.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(checkpoints.length).toBeGreaterThanOrEqual(4);
  for (const [resumeFrom, points] of checkpoints) {
    const resumed = await train({ gold }, {}, { resumeFrom });
    expect(resumed.parts).toEqual(whole.parts);
    expect(resumed.card.curve).toEqual(whole.card.curve.slice(points));
  }
});

test("the gradient agrees with finite differences", () => {
  const reading = readingOf({ categories: ["disorder", "drug"], unspaced: false, affixes: true });
  const { evaluate, scales } = new Likelihood([gold[0], gold[1], gold[1]], reading).problem(0.3);
  const point = scales.map(() => random.next() - 0.5);
  const gradient = new Float64Array(point.length);
  evaluate(point, gradient);
  point.forEach((value, i) => {
    const [above, below] = [0.01, -0.01].map((step) =>
      evaluate(point.with(i, value + step), gradient.slice()),
    );
    expect(gradient[i]).toBeCloseTo((above - below) / 0.02, 2);
  });
});

test("a model with missing weights is refused", async () => {
  const parts = { ...model.parts, values: model.parts.values.slice(4) };
  await expect(open({ ...model, parts })).rejects.toMatchObject({ code: "damaged-model" });
});
