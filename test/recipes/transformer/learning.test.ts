import { beforeAll, describe, expect, test } from "vitest";
import { trainedOn } from "../../../main/learning/fingerprints.ts";
import { fit } from "../../../main/learning/fit.ts";
import { encodeModel, type Model } from "../../../main/learning/model-file.ts";
import type { TrainingData, TrainingProgress } from "../../../main/learning/training.ts";
import { inInt8 } from "../../../main/recipes/open.ts";
import { loadTagger } from "../../../main/recipes/load.ts";
import { settingsOf } from "../../../main/recipes/table.ts";
import { contentsOf } from "../../../main/recipes/transformer/contents.ts";
import { planFineTuning } from "../../../main/recipes/transformer/fine-tuning.ts";
import { readFolder } from "../../../main/recipes/transformer/folder/read.ts";
import type { Setup } from "../../../main/recipes/transformer/lesson.ts";
import type { TransformerSettings } from "../../../main/recipes/transformer/settings.ts";
import { scratch } from "../../api/scratch.ts";
import oracle from "../../oracles/transformers.json" with { type: "json" };
import { marked } from "../../text/marked.ts";
import { f1Of, NETWORKS, syntheticNotes, train } from "../synthetic.ts";
import { lookupModel, onnxFiles, tinyFolder, TUNING, TYPES } from "./folders.ts";

const file = scratch();
const base = readFolder(tinyFolder(file("base"), { labels: [] }));
const [gold, unseen] = [syntheticNotes(80, 1), syntheticNotes(30, 2)];
let tuned: Model;

beforeAll(async () => {
  tuned = await train("transformer", { gold, base }, TUNING);
});

/** Trains to the end, and then again from a checkpoint. */
async function resumed(recipe: string, data: Partial<TrainingData>, settings: object, at: number) {
  const checkpoints: Uint8Array[] = [];
  const saveCheckpoint = (bytes: Uint8Array) => void checkpoints.push(bytes);
  const whole = await train(recipe, data, settings, { saveCheckpoint });
  const reports: TrainingProgress[] = [];
  const report = (progress: TrainingProgress) => void reports.push(progress);
  const rest = await train(recipe, data, settings, { resumeFrom: checkpoints.at(at), report });
  const bytesOf = ({ parts }: Model) => Buffer.from(encodeModel({ card: whole.card, parts }));
  expect(bytesOf(rest).equals(bytesOf(whole))).toBe(true);
  return reports;
}

test.for(TYPES)("three steps on %s have PyTorch's losses", async (type) => {
  const { ids, losses } = oracle[type];
  const model = readFolder(tinyFolder(file(type), { type }));
  const data = { gold: [marked("[nu](drug)")], dev: [], terms: [], unlabelled: [], base: model };
  const settings = settingsOf("transformer", { dropout: 0 }) as TransformerSettings;
  const run = { seed: 1, threads: 1, device: "cpu" } as const;
  const { course } = await planFineTuning(data, settings, run);
  const examples = [ids, ids.slice(0, 5)].map((own) => ({
    ids: Int32Array.from(own),
    labels: Int32Array.from(own, (_, i) => i % 5),
  }));
  const found: number[] = [];
  await fit(
    {
      ...course,
      setup: { ...(course.setup as Setup), examples, deal: { examples: 2, perStep: 2, seed: 1 } },
      steps: 3,
      checkEvery: 1,
      rate: () => 0.01,
      start(weights) {
        for (const name in weights) weights[name].set(contentsOf(model.parts).weights[name]);
      },
    },
    { ...run, report: ({ point }) => point && found.push(point.training * (ids.length + 5)) },
  );
  expect(found).toEqual(losses.map((loss) => expect.closeTo(loss, 2)));
});

describe("fine-tuning", () => {
  test("learns Swedish and Chinese, also for notes longer than its window", async () => {
    expect(await f1Of(tuned, unseen)).toBeGreaterThan(0.9);
    const long = marked(
      "Har haft [gastrit](disorder) sedan 12 dagar. Tar [Alvedon](drug) nu. ".repeat(20),
    );
    expect(await f1Of(tuned, [long])).toBeGreaterThan(0.8);
  });

  test("keeps its spans in int8", async () => {
    const texts = unseen.map((note) => note.text);
    const spansOf = async (model: Model) =>
      (await (await loadTagger(model, "cpu")).tag(texts))
        .flat()
        .map(({ confidence: _, ...span }) => span);
    expect(await spansOf(inInt8(tuned))).toEqual(await spansOf(tuned));
  });

  test("resumes to the same model", async () => {
    const reports = await resumed(
      "transformer",
      { gold, base },
      { ...TUNING, epochs: 2, dropout: 0.1 },
      0,
    );
    expect(reports.filter(({ point }) => point).length).toBeLessThan(10);
  });

  test("knows its own notes and its base's", async () => {
    const more = [marked("Har [bronkit](disorder).")];
    const again = await train("transformer", { gold: more, base: tuned }, { epochs: 1 });
    expect(
      [more[0], gold[0], { text: "Other." }].map(({ text }) => trainedOn(again)!(text)),
    ).toEqual([true, true, false]);
    expect(trainedOn(base)).toBeUndefined();
  });

  test("needs a base with weights, which no other recipe takes", async () => {
    const onnx = readFolder(tinyFolder(file("onnx"), { files: onnxFiles(lookupModel({})) }));
    await expect(train("transformer", { gold })).rejects.toMatchObject({ code: "no-base" });
    await expect(train("transformer", { gold, base: onnx })).rejects.toThrow("model.safetensors");
    await expect(train("fast", { gold, base })).rejects.toMatchObject({ code: "bad-option" });
  });
});

describe("distilling", () => {
  const unlabelled = syntheticNotes(120, 3).map(({ id, text }) => ({ id, text }));

  test("needs no gold, and the student knows its own notes and its teacher's", async () => {
    const student = await train("fast", { unlabelled, teacher: tuned }, NETWORKS.fast);
    expect(await f1Of(student, unseen)).toBeGreaterThan(0.9);
    expect(student.card.trainedOn).toMatchObject({ notes: 0, spans: 0, unlabelled: 120 });
    expect(
      [unlabelled[0], gold[0], { text: "Other." }].map(({ text }) => trainedOn(student)!(text)),
    ).toEqual([true, true, false]);
  });

  test("teaches the gold's categories in its spelling, and from no copy of a gold note", async () => {
    const [own, dev] = [marked("Tar [Alvedon](DRUG) nu."), marked("Får [Penicillin](DRUG) nu.")];
    const copies = [own, dev, unlabelled[0], unlabelled[0]].map(({ id, text }) => ({
      id,
      text: `${text} `,
    }));
    const data = { gold: [own], dev: [dev], unlabelled: copies, teacher: tuned };
    expect((await train("dictionary", data)).card).toMatchObject({
      categories: ["DRUG"],
      trainedOn: { notes: 1, taught: 1 },
    });
  });

  test("is refused where the teacher lacks a category, or has nothing to tag", async () => {
    const data = { gold: [marked("[Knä](body)")], unlabelled, teacher: tuned };
    await expect(train("fast", data)).rejects.toMatchObject({ code: "unrelated-teacher" });
    await expect(train("fast", { gold, teacher: tuned })).rejects.toThrow("unlabelled notes");
  });

  test("resumes without tagging again what was tagged", async () => {
    const reports = await resumed(
      "fast",
      { unlabelled, teacher: tuned },
      { width: 16, epochs: 1 },
      6,
    );
    expect(reports.filter(({ stage }) => stage === "tagging")).toHaveLength(3);
  });
});
