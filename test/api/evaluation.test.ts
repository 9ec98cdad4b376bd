import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { decodeModel, encodeModel } from "../../main/learning/model-file.ts";
import { goldNotes, jsonl, listed, scratch, TERMS } from "./scratch.ts";

const file = scratch();
const api = startApi();
const { call } = api;
const project = { path: file("ward.chartmark"), passphrase: "secret" };
const notes = goldNotes("n", 30);
const fails = (promise, code) => expect(promise).rejects.toMatchObject({ code });
let gold, model, tagged;

beforeAll(async () => {
  await call("project.create", project);
  gold = (await call("sources.import", { paths: [file("gold.jsonl", jsonl(notes))] })).layer.id;
  const terms = await call("termLists.import", { path: file("terms.tsv", TERMS) });
  model = (await call("models.train", { recipe: "dictionary", termList: terms.id })).id;
  tagged = (await call("layers.tag", { model, threads: 1 })).id;
  await call("models.export", { id: model, path: file("terms.cmodel") });
});
afterAll(() => api.close());

test("a score names the model's file, parts seen from unseen, and opens its errors", async () => {
  const request = { gold, layers: [tagged] };
  const { systems } = await call("scores.evaluate", { ...request, classify: true });
  expect(systems[0]).toMatchObject({
    hash: createHash("sha256")
      .update(readFileSync(file("terms.cmodel")))
      .digest("hex"),
    modes: ["strict", "overlap", "boundaries", "classification"].map((mode) => ({ mode })),
    novelty: { seen: { gold: listed(notes), recall: 1 }, unseen: { recall: 0 } },
  });
  const focus = { count: "missed", mention: "asthma" } as const;
  const { total, items } = await call("scores.examples", {
    ...request,
    focus,
    offset: 1,
    limit: 2,
  });
  const having = notes.filter(({ text }) => text.includes("asthma"));
  expect(total).toBe(having.length);
  expect(items.map(({ note, text, gold }) => [note, text.slice(gold.start, gold.end)])).toEqual(
    having.slice(1, 3).map(({ id }) => [id, "asthma"]),
  );
});

test("predictions made elsewhere must cover the gold, and their overlap is unknown", async () => {
  const importing = (some) =>
    call("predictions.import", { gold, path: file("theirs.jsonl", jsonl(some)) });
  await fails(importing(notes.slice(1)), "missing-predictions");
  const layer = await importing(
    notes.map(({ text, label }) => ({ text, label: label.slice(1) })).reverse(),
  );
  const [system] = (await call("scores.evaluate", { gold, layers: [layer.id] })).systems;
  expect(system.modes[0].total).toMatchObject({ precision: 1, recall: 0.5 });
  expect(system.trainedOn).toBeUndefined();
});

test("cross-validation never lets a model see the patient that it tags", async () => {
  // Each patient has a word of their own, which a dictionary could only learn from their notes.
  const own = Array.from({ length: 24 }, (_, i) => ({
    text: `word${"abcdefgh"[i % 8]} fever ${i}`,
    patient: `p${i % 8}`,
    label: [
      [0, 5, "own"],
      [6, 11, "shared"],
    ],
  }));
  const { layer } = await call("sources.import", { paths: [file("own.jsonl", jsonl(own))] });
  const plan = { gold: layer.id, recipe: "dictionary", threads: 1 };
  await fails(call("predictions.crossValidate", { ...plan, folds: 9 }), "too-few-notes");
  const { id } = await call("predictions.crossValidate", plan);
  expect(await call("scores.evaluate", { gold: layer.id, layers: [id] })).toMatchObject({
    patients: 8,
    systems: [{ folds: 5, modes: [{ categories: [{ recall: 0 }, { recall: 1 }] }, {}, {}] }],
  });
});

test("a sample is seeded, keeps each edit, and is gold only where it is done", async () => {
  const request = { size: 5, categories: ["disorder"], prefill: tagged };
  const layer = (await call("drafts.sample", request)).id;
  const drafts = await call("drafts.list", { layer });
  const again = async (seed) =>
    call("drafts.list", { layer: (await call("drafts.sample", { ...request, seed })).id });
  expect(await again(1)).toEqual(drafts);
  expect(await again(2)).not.toEqual(drafts);
  await fails(call("scores.evaluate", { gold: layer, layers: [tagged] }), "no-gold");

  const [first, second] = drafts.map(({ note }) => ({ layer, note }));
  const visit = { start: 0, end: 5, category: "event" };
  const { spans } = await call("drafts.read", first);
  await call("drafts.edit", { ...first, remove: spans, add: [{ ...visit, end: 6 }], done: true });
  await call("drafts.edit", { ...second, add: [visit] });
  await fails(call("drafts.edit", { ...second, add: [{ ...visit, end: 999 }] }), "bad-span");
  await call("project.open", project);
  expect((await call("drafts.read", first)).spans).toEqual([visit]);
  expect((await call("drafts.read", second)).spans).toContainEqual(visit);
  expect(await call("scores.evaluate", { gold: layer, layers: [tagged] })).toMatchObject({
    notes: 1,
    gold: { prefilledBy: { hash: expect.any(String) } },
  });
  await call("drafts.edit", { ...first, done: false });
  expect((await call("layers.list", {})).find(({ id }) => id === layer)).toMatchObject({
    notes: 0,
    categories: [],
    sample: { categories: ["disorder", "event"] },
  });
});

test("a damaged, foreign or hollow model is refused on import", async () => {
  const bytes = readFileSync(file("terms.cmodel"));
  const hollow = encodeModel({ card: decodeModel(bytes).card, parts: {} });
  for (const content of [bytes.subarray(0, 200), TERMS, hollow]) {
    await fails(call("models.import", { path: file("bad.cmodel", content) }), "damaged-model");
  }
});

test("a report cannot replace the project, and deleting notes deletes their drafts", async () => {
  await fails(
    call("reports.save", { content: "", path: project.path, overwrite: true }),
    "file-is-project",
  );
  const [source] = await call("sources.list", {});
  const layer = (await call("drafts.sample", { size: 3, categories: ["a"], source: source.id })).id;
  await call("sources.delete", { id: source.id });
  expect(await call("drafts.list", { layer })).toEqual([]);
});
