import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { History } from "../../main/api/history.ts";
import { startApi } from "../../main/api/start.ts";
import { createLayer } from "../../main/api/worked-layers.ts";
import { createInMemory, openProject } from "../../main/store/connection.ts";
import { NO_CHANGE, readDraft } from "../../main/store/drafts.ts";
import { beginItem } from "../../main/store/items.ts";
import { listMentions } from "../../main/store/mentions.ts";
import { noteIds } from "../../main/store/search.ts";
import { addNotes, noteRow, publishSource } from "../../main/store/sources.ts";
import { jsonl, scratch, TERMS } from "./scratch.ts";

const file = scratch();
const api = startApi();
const { call } = api;
const project = { path: file("ward.chartmark"), passphrase: "secret", annotator: "First" };
const fails = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const span = (start, end, category = "disorder") => ({ start, end, category });
const notes = [
  {
    id: "a",
    text: "No fever. Takes aspirin for cough.",
    meta: { patient: "P1", date: "2024-02-01" },
  },
  {
    id: "b",
    text: "Hay fever, feverish. FEVER again.",
    meta: { patient: "P1", date: "2024-01-01" },
  },
  { id: "zebrafile", text: "Has zebrafish fever and cough.", meta: { patient: "ZEBRA-9" } },
];
let tagged, model;

beforeAll(async () => {
  await call("project.create", project);
  await call("sources.import", { paths: [file("notes.jsonl", jsonl(notes))] });
  const terms = await call("termLists.import", {
    path: file("terms.tsv", `${TERMS}hay fever\tdisorder\n`),
  });
  model = (await call("models.train", { recipe: "dictionary", termList: terms.id })).id;
  tagged = (await call("layers.tag", { model, threads: 1 })).id;
});
afterAll(() => api.close());

test("a person's first edit makes their layer, which covers a note only once it is done", async () => {
  expect(await call("layers.own", {})).toBeUndefined();
  const { add } = await call("drafts.edit", {
    note: 1,
    add: [{ ...span(2, 8), confidence: 0.5 }],
    suggestions: tagged,
  });
  expect(add).toEqual([{ ...span(3, 8), qualifiers: { negated: true } }]);
  expect(await call("layers.own", {})).toMatchObject({
    name: "First",
    notes: 0,
    prefilledBy: "dictionary",
  });
  await call("drafts.edit", { note: 1, done: true });
  // The two suggestions that nobody accepted are not in it.
  expect(await call("layers.own", {})).toMatchObject({
    notes: 1,
    categories: [{ category: "disorder", count: 1 }],
  });
  await fails(call("drafts.edit", { layer: tagged, note: 1, done: true }), "model-layer");
  await fails(call("drafts.edit", { note: 1, add: [span(3, 99)] }), "bad-span");
});

test("running the cues again leaves what a person has overruled", async () => {
  const overruled = { ...span(3, 8), qualifiers: { negated: false } };
  const { layer } = await call("drafts.edit", { note: 1, add: [overruled] });
  expect(await call("layers.qualify", { layer })).toEqual({ changed: 0 });
  expect((await call("drafts.read", { note: 1 })).spans).toEqual([overruled]);
});

test("marking everywhere takes free whole words, reviews nothing, and is one step", async () => {
  const wanted = { mention: "fever", suggestions: tagged };
  const { items, ...counts } = await call("drafts.occurrences", wanted);
  expect(counts).toEqual({ total: 2, notes: 2, skipped: 2 });
  expect(items.map(({ text }) => text)).toEqual(["FEVER", "fever"]);
  await call("drafts.markAll", { ...wanted, category: "sign" });
  const marked = { done: false, spans: [span(21, 26, "sign")], rejected: [span(21, 26)] };
  expect(await call("drafts.read", { note: 2 })).toMatchObject(marked);
  expect(await call("history.undo", {})).toMatchObject({ kind: "markAll", notes: 2 });
  expect(await call("drafts.read", { note: 3 })).toMatchObject({ spans: [], rejected: [] });
  await call("history.redo", {});
  expect(await call("drafts.read", { note: 2 })).toMatchObject(marked);
});

test("merging categories reaches every layer, and undoing parts them again", async () => {
  await call("categories.set", { name: "sign", colour: 7 });
  const [categories, before] = [
    await call("categories.list", {}),
    await call("notes.read", { id: 1 }),
  ];
  await call("categories.rename", { from: "disorder", to: "sign" });
  expect((await call("categories.list", {})).map(({ name }) => name).sort()).toEqual([
    "drug",
    "sign",
  ]);
  const { items } = await call("mentions.list", {
    layer: tagged,
    query: "FEV",
    qualifier: "affirmed",
  });
  expect(items).toMatchObject([
    { category: "sign", count: 2, counts: { affirmed: 2, negated: 1 } },
    { mention: "Hay fever", count: 1 },
  ]);
  await call("history.undo", {});
  expect(await call("categories.list", {})).toEqual(categories);
  expect(await call("notes.read", { id: 1 })).toEqual(before);
});

test("a patient's notes come in date order with their entities", async () => {
  const { items } = await call("patients.read", { patient: "P1", layer: tagged });
  expect(items.map(({ name, entities }) => [name, entities.map(({ mention }) => mention)])).toEqual(
    [
      ["b", ["Hay fever", "FEVER"]],
      ["a", ["fever", "aspirin", "cough"]],
    ],
  );
});

test("tagging again adds the new notes to its layer, and leaves a person's work", async () => {
  const own = await call("drafts.read", { note: 1 });
  await call("sources.import", {
    paths: [file("more.jsonl", jsonl([{ id: "c", text: "Dry cough." }]))],
  });
  const seen = [];
  const stop = api.subscribe((event) => event.type === "job" && seen.push(event.job.notes));
  expect(await call("layers.tag", { model, threads: 1 })).toMatchObject({ id: tagged, notes: 4 });
  stop();
  expect(seen.at(-1)).toBe(1);
  expect((await call("mentions.list", { layer: tagged, query: "cough" })).items[0].count).toBe(3);
  expect(await call("drafts.read", { note: 1 })).toEqual(own);
});

test("deleting a patient leaves their text in no table, and names the models", async () => {
  const { layer } = await call("drafts.edit", { note: 3, add: [span(4, 13)], done: true });
  await call("mentions.list", { layer });
  const taught = await call("models.train", { recipe: "dictionary", gold: layer, name: "taught" });
  expect(await call("notes.delete", { of: { patient: "ZEBRA-9" } })).toEqual({
    notes: 1,
    learners: expect.arrayContaining([
      { kind: "model", id: taught.id, name: "taught", certain: true },
    ]),
  });
  await call("models.delete", { id: Number(taught.id) });
  const { items } = await call("audit.list", { action: "deleted", annotator: "First" });
  expect(items).toMatchObject([
    { thing: "model", name: "taught" },
    { thing: "patient", notes: 1, learners: expect.arrayContaining(["taught"]) },
  ]);
  expect((await call("sources.list", {}))[0].notes).toBe(2);
  // The steps in the deleted note are passed over.
  expect(await call("history.undo", {})).toMatchObject({ kind: "markAll" });
  await call("project.lock", {});
  const db = openProject(project.path, project.passphrase);
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const all = tables
    .flatMap((table) => db.prepare(`SELECT * FROM ${table}`).raw().all().flat())
    .join("\n");
  db.close();
  expect(all).toMatch(/aspirin for/);
  expect(all).not.toMatch(/zebra/i);
});

const spans = fc.array(
  fc
    .record({ word: fc.nat(3), category: fc.constantFrom("x", "y"), negated: fc.boolean() })
    .map(({ word, category, negated }) => ({
      ...span(3 * word, 3 * word + 2, category),
      ...(negated && { qualifiers: { negated } }),
    })),
  { maxLength: 3 },
);
const edits = fc.record({
  note: fc.constantFrom(1, 2),
  add: spans,
  remove: spans,
  reject: spans,
  done: fc.option(fc.boolean(), { nil: undefined }),
});

test("any edits undo and redo exactly, and the indexes follow", async () => {
  const property = fc.asyncProperty(fc.array(edits, { maxLength: 8 }), async (changes) => {
    const db = createInMemory();
    const batch = { source: beginItem(db, "source"), layer: 0 };
    addNotes(
      db,
      batch,
      ["aa bb AA cc", "bb aa dd bb"].map((text) => noteRow({ id: text, text })),
    );
    publishSource(db, batch, { name: "s", digest: "d", annotated: false });
    const layer = createLayer(db, "own", { kind: "annotator" }).id;
    const history = new History(db, "own");
    const byKey = (all = []) => all.map((each) => JSON.stringify(each)).sort();
    const state = async () => {
      const drafts = [1, 2].map((note) => readDraft(db, layer, note));
      const isWanted = ({ category, qualifiers }) => category === "x" && qualifiers;
      const filter = { layer, category: "x", qualifier: "negated" } as const;
      expect(await noteIds(db, { spans: filter })).toEqual(
        [1, 2].filter((_, i) => drafts[i]?.spans.some(isWanted)),
      );
      const { items } = await listMentions(db, { ...filter, offset: 0, limit: 99 });
      expect(items.reduce((sum, { count }) => sum + count, 0)).toBe(
        drafts.flatMap((draft) => draft?.spans ?? []).filter(isWanted).length,
      );
      return drafts.map((draft) => [
        byKey(draft?.spans),
        byKey(draft?.rejected),
        draft?.done ?? false,
      ]);
    };
    const states = [await state()];
    for (const change of changes) {
      const event = { action: "changed", thing: "note" } as const;
      const { first } = await history.perform({
        kind: "edit",
        event,
        changes: [{ ...NO_CHANGE, ...change, layer }],
      });
      if (first) states.push(await state());
    }
    for (const earlier of states.toReversed().slice(1)) {
      await history.undo();
      expect(await state()).toEqual(earlier);
    }
    for (const later of states.slice(1)) {
      await history.redo();
      expect(await state()).toEqual(later);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
