import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { goldNotes, jsonl, scratch } from "./scratch.ts";

const file = scratch();
const api = startApi();
const { call } = api;
const fails = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const as = (name) => ({ path: file(`${name}.chartmark`), passphrase: name, annotator: name });
const parcel = { path: file("second.cmlayer"), passphrase: "for the file" };
const notes = goldNotes("n", 12);
const imported = (some) =>
  call("sources.import", {
    paths: [file(`${some.length}.jsonl`, jsonl(some.map(({ id, text }) => ({ id, text }))))],
  });
// Past the emoji, UTF-16 offsets are one more than code points.
const spansOf = (note) =>
  notes[note - 1].label.map(([start, end, category]) => ({
    start: start + 1,
    end: end + 1,
    category,
  }));
const review = (note, rest = {}) =>
  call("drafts.edit", { note, add: spansOf(note), done: true, ...rest });
let layers;

beforeAll(async () => {
  await call("project.create", as("Second"));
  await imported(notes);
  await review(1);
  await review(12, { done: false });
  const { layer } = await review(2, { add: spansOf(2).slice(0, 1) });
  await call("annotators.send", { layer, ...parcel });
  await call("project.create", as("First"));
  await imported(notes.slice(0, 11));
  await review(1);
  await review(2);
});
afterAll(() => api.close());

test("a layer travels encrypted, with the notes that the other project lacks", async () => {
  expect(readFileSync(parcel.path, "latin1")).not.toMatch(/Visit|Second/);
  await fails(call("annotators.receive", { ...parcel, passphrase: "other" }), "wrong-passphrase");
  const { layer, added } = await call("annotators.receive", parcel);
  expect({ ...layer, added }).toMatchObject({
    kind: "annotator",
    annotator: "Second",
    notes: 2,
    added: 1,
  });
  expect(await call("drafts.read", { layer: layer.id, note: 12 })).toMatchObject({
    spans: spansOf(12),
    done: false,
  });
  expect(await call("annotators.receive", parcel)).toMatchObject({
    layer: { id: layer.id },
    repeat: true,
  });
  layers = [(await call("layers.own", {})).id, layer.id];
});

test("what two agree on goes into the gold, and the rest is left to settle", async () => {
  expect(await call("annotators.agreement", { layers })).toMatchObject({
    notes: 2,
    total: { first: 4, second: 3, both: 3, f1: 6 / 7 },
    categories: [
      { category: "disorder", f1: 1, kappa: 1 },
      { category: "drug", f1: 2 / 3 },
    ],
  });
  const gold = (await call("layers.create", { name: "Gold" })).id;
  expect(await call("annotators.settle", { layers, gold })).toEqual({ done: 1, open: 1 });
  expect(await call("annotators.differences", { layers, gold })).toEqual([
    { note: 2, name: "n1", differences: 1, settled: false },
  ]);
  await review(2, { layer: gold });
  expect(await call("annotators.differences", { layers, gold })).toMatchObject([{ settled: true }]);
});

test("teaching never learns the blind sample, and the curve is measured on it", async () => {
  const [layer] = layers;
  const sample = (await call("drafts.sample", { size: 4, categories: ["disorder"] })).id;
  const drawn = (await call("drafts.list", { layer: sample })).map(({ note }) => note);
  for (const note of drawn) await review(note, { layer: sample });
  const retrain = () => call("teaching.retrain", { layer, recipe: "dictionary", threads: 1 });
  const { suggestions } = await retrain();
  await fails(review(drawn[0], { layer: sample, suggestions: suggestions.id }), "blind-sample");
  const queue = await call("notes.list", {
    review: { layer, state: "open" },
    order: { doubt: suggestions.id },
  });
  expect(queue.items.filter(({ id }) => id <= 2 || drawn.includes(id))).toEqual([]);
  for (let note = 3; note <= 11; note++) await review(note, { suggestions: suggestions.id });
  const { model } = await retrain();
  const learned = 11 - drawn.filter((note) => note <= 11).length;
  expect(model.card.trainedOn.notes).toBe(learned);
  expect((await call("layers.list", {})).filter(({ kind }) => kind === "model")).toHaveLength(1);
  const curve = await call("teaching.curve", { layer, sample });
  expect(curve).toMatchObject({ notes: 4, leftOut: 0, points: [{}, { reviewed: learned, f1: 1 }] });
  expect(curve.points[0].f1).toBeLessThan(1);
  await fails(call("teaching.curve", { layer, sample: layer }), "not-blind");
});

test("the log says who did what, and no cell of its export is a formula", async () => {
  await call("layers.create", { name: "=1+1;=2" });
  await call("audit.export", { path: file("log.csv") });
  const log = readFileSync(file("log.csv"), "utf8");
  expect(log).toMatch(/Z,First,imported,source,11,,11,/);
  expect(log).toMatch(/Z,First,reviewed,note,First,n0,1,2,0,/);
  expect(log).toContain(`created,layer,"'=1+1;'=2"`);
  expect((await call("audit.list", { limit: 1 })).items).toMatchObject([
    { action: "exported", file: file("log.csv") },
  ]);
});

test("a layer finds its notes under other ids", async () => {
  await call("project.create", as("Third"));
  await call("sources.import", {
    paths: [file("renamed.jsonl", jsonl(notes.map(({ text }) => ({ text }))))],
  });
  expect(await call("annotators.receive", parcel)).toMatchObject({ added: 0, layer: { notes: 2 } });
});
