import { existsSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { pathsOf } from "../../main/api/checks.ts";
import { calls } from "../../main/api/calls.ts";
import { startApi } from "../../main/api/start.ts";
import { goldNotes, jsonl, listed, scratch, TERMS } from "./scratch.ts";

const file = scratch();
const { call, dispatch, close } = startApi();
afterAll(close);

const fails = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const importing = (name, notes) => call("sources.import", { paths: [file(name, jsonl(notes))] });

test("calls are checked, and every argument that is a path is marked as one", async () => {
  for (const [name, args] of [
    ["constructor", {}],
    ["notes.read", { id: "1" }],
    ["layers.list", { more: 1 }],
  ]) {
    expect(await dispatch(name, args)).toMatchObject({ failure: { code: "bad-call" } });
  }
  await fails(call("layers.list", {}), "no-project");
  expect(pathsOf("models.export", { id: 1, path: "m" })).toEqual([{ path: "m", access: "write" }]);
  for (const { args, paths } of Object.values(calls)) {
    expect(Object.keys(paths)).toEqual(Object.keys(args.shape).filter((key) => /path/i.test(key)));
  }
});

test("the demo has gold and a tagged layer in three languages", async () => {
  expect(await call("project.demo", {})).toEqual({ name: "Demo", demo: true });
  const layers = await call("layers.list", {});
  expect(layers.map(({ kind }) => kind).join()).toBe("gold,model,gold,model,gold,model");
  for (const { categories } of layers) expect(categories.length).toBeGreaterThan(1);
  const models = layers.filter(({ kind }) => kind === "model").map(({ model }) => model);
  expect(models).toEqual(["swedish", expect.any(Number), "english"]);
  const chunker = (await call("models.list", {})).find(({ id }) => id === "swedish-chunker");
  expect(chunker?.about).toMatch(/^[^#`[]+$/);
});

test("import, train, tag, score, compare and export, then lock and open", async () => {
  const project = { path: file("ward.chartmark"), passphrase: "secret" };
  await call("project.create", project);
  const [training, held] = [goldNotes("t", 40), goldNotes("h", 12)];
  const train = await importing("train.jsonl", training);
  const test = await importing("test.jsonl", [...held, { ...training[0], id: "leak" }]);
  await importing("archive.jsonl", [{ text: held[0].text }, { text: "Has a cold." }]);
  const terms = await call("termLists.import", { path: file("terms.tsv", TERMS) });

  const machine = { threads: 1 };
  const crf = await call("models.train", { recipe: "crf", gold: train.layer!.id, ...machine });
  expect(crf.card.trainedOn).toMatchObject({ notes: 40, unlabelled: 1 });
  const dictionary = await call("models.train", { recipe: "dictionary", termList: terms.id });
  const first = await call("layers.tag", { model: crf.id, source: test.source.id, ...machine });
  const second = await call("layers.tag", { model: dictionary.id, ...machine });
  // The leaked note's annotations went to the training note that has its text.
  expect([first.notes, second.notes, first.device]).toEqual([13, 54, { provider: "cpu" }]);

  const gold = test.layer!.id;
  const classifying = { gold, layers: [first.id], mode: "classification" as const };
  const classified = await call("scores.evaluate", classifying);
  expect(classified).toMatchObject({ notes: 12, leftOut: 1 });
  expect(classified.systems[0].modes[0].total.correct).toBe(24);
  await fails(
    call("scores.evaluate", { gold: train.layer!.id, layers: [first.id] }),
    "missing-predictions",
  );

  await call("models.export", { id: crf.id, path: file("crf.cmodel") });
  await call("models.delete", { id: crf.id as number });
  await fails(call("scores.evaluate", classifying), "no-model");
  const { systems } = await call("scores.evaluate", { gold, layers: [first.id, second.id] });
  expect(systems.map(({ modes }) => modes[0].total)).toMatchObject([
    { gold: 24, correct: 24 },
    { gold: 24, correct: listed(held) },
  ]);
  expect((await call("models.import", { path: file("crf.cmodel") })).card).toEqual(crf.card);

  const path = file("out", "mine");
  await fails(call("layers.export", { layer: gold, format: "jsonl", path }), "file-exists");
  await call("layers.export", { layer: train.layer!.id, format: "jsonl", path, overwrite: true });
  expect(readFileSync(path, "utf8")).toBe(jsonl(training));
  const paired = await call("layers.export", {
    layer: first.id,
    gold,
    format: "conll",
    path,
    overwrite: true,
  });
  expect(paired).toMatchObject({ notes: 12, leftOut: 1, lostSpans: 0 });
  expect(readFileSync(path, "utf8")).toContain("\naspirin B-drug B-drug\n");
  for (const own of [project.path, `${project.path}-wal`]) {
    await fails(
      call("models.export", { id: dictionary.id, path: own, overwrite: true }),
      "file-is-project",
    );
  }

  const layers = await call("layers.list", {});
  await call("project.lock", {});
  expect(existsSync(`${project.path}-wal`)).toBe(false);
  await call("project.open", project);
  expect(await call("layers.list", {})).toEqual(layers);
});
