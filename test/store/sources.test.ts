import { beforeEach, expect, test } from "vitest";
import { createInMemory, type Db } from "../../main/store/connection.ts";
import { blankDraft, writeDraft } from "../../main/store/drafts.ts";
import { beginItem, hiddenItems, hideItem, publishItem } from "../../main/store/items.ts";
import { addAnnotations, listLayers } from "../../main/store/layers.ts";
import { readNote, unlabelledIds } from "../../main/store/notes.ts";
import { listNotes, noteIds } from "../../main/store/search.ts";
import { packSpans } from "../../main/text/packed-spans.ts";
import {
  addNotes,
  hideSource,
  listSources,
  noteRow,
  publishSource,
} from "../../main/store/sources.ts";
import { sweep } from "../../main/store/sweep.ts";

let db: Db;
beforeEach(() => {
  db = createInMemory();
});

const span = (start, category = "x") => ({ start, end: start + 1, category });
const note = (id, spans?) => ({ id, text: `Text of ${id}`, spans });
const names = (selection = {}) =>
  listNotes(db, { order: "import", offset: 0, limit: 100, ...selection }).items.map(
    ({ name }) => name,
  );
const rows = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

function stage(...writes) {
  const batch = { source: beginItem(db, "source"), layer: beginItem(db, "layer") };
  for (const notes of writes) addNotes(db, batch, notes.map(noteRow));
  return batch;
}

function add(name, ...writes) {
  const annotated = writes.flat().some(({ spans }) => spans);
  return publishSource(db, stage(...writes), { name, digest: JSON.stringify(writes), annotated });
}

test("an import that is never published shows nowhere, and is swept without trace", async () => {
  add("kept", [note("a")]);
  stage([note("a", [span(0)]), note("b", [span(0)])]);
  expect([names(), listLayers(db), readNote(db, 1).layers]).toEqual([["a"], [], []]);
  expect(() => readNote(db, 2)).toThrow("not in the project");
  await sweep(db, hiddenItems(db));
  expect(
    ["items", "notes", "texts", "source_notes", "annotations", "category_counts"].map(rows),
  ).toEqual([1, 1, 1, 1, 0, 0]);
});

test("an import does not lean on the notes of one that failed", async () => {
  stage([note("a")]);
  add("second try", [note("a")]);
  await sweep(db, hiddenItems(db));
  expect(names()).toEqual(["a"]);
});

test("a note is its id and its text together", () => {
  add("one", [note("a"), { id: "a", text: "Another" }, { ...note("a"), id: "copy" }]);
  const two = add("one", [note("a", [span(1)]), note("b")]);
  expect(two).toMatchObject({ name: "one (2)", notes: 2 });
  expect(names()).toEqual(["a", "a", "copy", "b"]);
  expect(names({ source: two.id })).toEqual(["a", "b"]);
  expect(names({ source: two.id, layer: two.layer })).toEqual(["a"]);
  expect(listNotes(db, { order: "import", offset: 3, limit: 5 })).toMatchObject({
    total: 4,
    items: [{ name: "b" }],
  });
});

test("a note that is twice in one import keeps the spans of both copies", () => {
  add("twice", [note("a", [span(0)]), note("a", [span(0), span(1)])], [note("a", [span(2, "y")])]);
  expect(readNote(db, 1).layers[0].spans).toEqual([span(0), span(1), span(2, "y")]);
  expect(listLayers(db)).toMatchObject([{ notes: 1, categories: [{ count: 2 }, { count: 1 }] }]);
});

test("importing again changes nothing, but brings back a deleted gold layer", () => {
  const first = add("gold", [note("a", [span(0)])]);
  expect(add("other name", [note("a", [span(0)])])).toEqual(first);
  hideItem(db, first.layer!);
  add("gold", [note("a", [span(0)])]);
  expect([listSources(db).length, listLayers(db).length]).toEqual([1, 1]);
});

test("deleting a source keeps the notes that another has, and corrects other layers", async () => {
  const first = add("first", [note("only", [span(0)]), note("shared", [span(0)])]);
  add("second", [note("shared"), note("own")]);
  const layer = beginItem(db, "layer");
  addAnnotations(
    db,
    layer,
    (await noteIds(db, {})).map((id) => ({ note: id, spans: packSpans([span(0)]) })),
  );
  publishItem(db, "layer", layer, "all", { kind: "model" });
  await sweep(db, hideSource(db, first.id));
  expect([names(), names({ layer }), rows("texts")]).toEqual([
    ["shared", "own"],
    ["shared", "own"],
    2,
  ]);
  expect(listLayers(db)).toMatchObject([{ name: "all", notes: 2, categories: [{ count: 2 }] }]);
});

test("notes that a gold layer covers, and copies of them, are not unlabelled", () => {
  add("test", [note("a", [])]);
  add("archive", [{ id: "copy", text: "Text  of\na" }, note("free")]);
  expect(unlabelledIds(db).map((id) => readNote(db, id).name)).toEqual(["free"]);
});

test("nor are those of a sample that is still to be annotated", () => {
  add("archive", [note("drawn"), note("free")]);
  const layer = beginItem(db, "layer");
  writeDraft(db, layer, true, blankDraft(1));
  publishItem(db, "layer", layer, "Sample", { kind: "gold", sample: { seed: 1, categories: [] } });
  expect(unlabelledIds(db).map((id) => readNote(db, id).name)).toEqual(["free"]);
});
