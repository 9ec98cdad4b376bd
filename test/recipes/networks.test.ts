import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashParts } from "../../main/learning/archive.ts";
import type { TrainingProgress } from "../../main/learning/training.ts";
import { awkwardNotes, marked } from "../text/marked.ts";
import { f1Of, NETWORKS, open, syntheticNotes, train } from "./synthetic.ts";

const [gold, unseen] = [syntheticNotes(120, 1), syntheticNotes(40, 2)];

describe.for(Object.entries(NETWORKS))("%s", async ([recipe, settings]) => {
  const checkpoints: Uint8Array[] = [];
  const reports: TrainingProgress[] = [];
  const model = await train(recipe, { gold }, settings, {
    threads: 2,
    saveCheckpoint: (bytes) => void checkpoints.push(bytes),
    report: (progress) => reports.push(progress),
  });
  const tagger = await open(model);

  test("learns both scripts, and reports falling losses on the way", async () => {
    expect(await f1Of(model, unseen)).toBeGreaterThan(0.95);
    const { curve } = model.card;
    expect(curve.at(-1)!.training).toBeLessThan(curve[0].training / 2);
    expect(curve.at(-1)!.validation).toBeLessThan(curve[0].validation!);
    const fractions = reports.map((report) => report.fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  });

  test("a resumed run gives the same model as an unbroken one, and another seed does not", async () => {
    const resumed: TrainingProgress[] = [];
    const run = {
      threads: 2,
      resumeFrom: checkpoints[0],
      report: (progress: TrainingProgress) => resumed.push(progress),
    };
    expect(hashParts((await train(recipe, { gold }, settings, run)).parts)).toBe(
      hashParts(model.parts),
    );
    expect(resumed.filter((report) => report.point)).toHaveLength(model.card.curve.length - 1);
    const other = await train(recipe, { gold }, { ...settings, epochs: 1 }, { seed: 2 });
    const same = await train(recipe, { gold }, { ...settings, epochs: 1 });
    expect(hashParts(other.parts)).not.toBe(hashParts(same.parts));
  });

  test("tags a long note without seams", async () => {
    const part =
      "Har haft [kronisk bronkit](disorder) sedan 12 dagar. Tar [Alvedon](drug) nu, ja. ";
    const joined = Array.from({ length: 30 }, () => marked(part.repeat(4)));
    const long = await train(recipe, { gold: [...gold, ...joined] }, settings);
    expect(await f1Of(long, [marked(part.repeat(400))])).toBe(1);
  });

  test("gives a note the same well-formed spans, whatever is tagged with it", async () => {
    const texts = fc.array(
      awkwardNotes.map((note) => `${note.text} Ingen gastrit`),
      { minLength: 1, maxLength: 4 },
    );
    const holds = fc.asyncProperty(texts, async (some) => {
      const [together, [alone]] = [
        await tagger.tag([...some, "", " \n"]),
        await tagger.tag([some.at(-1)!]),
      ];
      expect(together.slice(-3)).toEqual([alone, [], []]);
      alone.forEach(({ start, end }, i) => {
        expect(start).toBeGreaterThanOrEqual(alone[i - 1]?.end ?? 0);
        expect(some.at(-1)!.slice(start, end)).toMatch(/^\S(.*\S)?$/su);
        expect(some.at(-1)!.slice(start, end).isWellFormed()).toBe(true);
      });
    });
    await fc.assert(holds, { seed: 1, numRuns: 30 });
  });

  test("classifies given boundaries", async () => {
    const found = await tagger.classify(
      unseen.map((note) => note.text),
      unseen.map((note) => note.spans),
    );
    expect(found).toMatchObject(unseen.map((note) => note.spans));
  });

  test("learns from terms and unlabelled text alone", async () => {
    const terms = gold.flatMap(({ text, spans }) =>
      spans.map(({ start, end, category }) => ({ term: text.slice(start, end), category })),
    );
    const unlabelled = gold.map(({ id, text }) => ({ id, text }));
    const epochs = recipe === "char-bilstm" ? 5 : settings.epochs;
    expect(
      await f1Of(await train(recipe, { terms, unlabelled }, { ...settings, epochs }), unseen),
    ).toBeGreaterThan(0.9);
  });

  test("trains on a single short note", async () => {
    const tiny = await train(recipe, { gold: [marked("[feber](disorder)")] }, settings, {
      threads: 2,
    });
    expect(tiny.card.categories).toEqual(["disorder"]);
    expect(await (await open(tiny)).tag(["feber", ""])).toHaveLength(2);
  });
});

test("two threads tag as one does", async () => {
  const model = await train("fast", { gold }, NETWORKS.fast);
  const texts = syntheticNotes(9000, 3).map((note) => note.text);
  const [one, two] = [await open(model), await open(model, { threads: 2 })];
  expect(await two.tag(texts).finally(two.close)).toEqual(await one.tag(texts));
});

test("a recipe without a network refuses a GPU", async () => {
  await expect(train("crf", { gold }, {}, { device: "gpu" })).rejects.toThrow(/CPU only/);
});
