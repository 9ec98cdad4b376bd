import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { goldNotes, jsonl, scratch } from "./scratch.ts";

const file = scratch();
const { call, close } = startApi();
beforeAll(() => call("project.create", { path: file("p.chartmark"), passphrase: "secret" }));
afterAll(close);

const inspect = (paths, options = {}) => call("sources.inspect", { paths, ...options });

test("brackets are text until confirmed, and stay text in a plain note beside them", async () => {
  const paths = [
    file("marked.txt", "Ont i {magen}.\nTar [aspirin].\n"),
    file("plain.txt", "Aspirin (25 mg)"),
  ];
  expect(await inspect(paths)).toMatchObject({
    questions: ["brackets", "lines"],
    notes: 2,
    categories: [],
  });
  const { preview, categories } = await inspect(paths, { brackets: true });
  expect(preview.map(({ text }) => text)).toEqual([
    "Ont i magen.",
    "Tar aspirin.",
    "Aspirin (25 mg)",
  ]);
  expect(categories.map(({ category }) => category)).toEqual(["body", "drug"]);
});

test("only CoNLL without document marks raises the question of what a note is", async () => {
  const sentences = "No O\nfever B-x\n\nDry O\ncough B-x\n";
  const bare = [file("bare.conll", sentences)];
  expect(await inspect(bare)).toMatchObject({ questions: ["conllNote"], notes: 2 });
  expect(await inspect(bare, { conllNote: "file" })).toMatchObject({ notes: 1 });
  expect(await inspect([file("marked.conll", `-DOCSTART- O\n\n${sentences}`)])).toMatchObject({
    questions: [],
    notes: 1,
  });
});

test("an import is all or nothing, and doubles nothing", async () => {
  const good = jsonl(goldNotes("n", 1200));
  await expect(
    call("sources.import", { paths: [file("notes.jsonl", `${good}{broken\n`)] }),
  ).rejects.toThrow("notes.jsonl, line 1201");
  expect((await call("notes.list", {})).total).toBe(0);
  const paths = [file("notes.jsonl", good)];
  const [first, second] = await Promise.all([1, 2].map(() => call("sources.import", { paths })));
  expect([first.added, second.added, second.repeat, second.source]).toEqual([
    1200,
    0,
    true,
    first.source,
  ]);
  expect(await call("notes.list", { offset: 1199 })).toMatchObject({
    total: 1200,
    items: [{ name: "n1199", layers: [{ spans: 2 }] }],
  });
  await call("sources.delete", { id: first.source.id });
  expect([(await call("notes.list", {})).total, await call("layers.list", {})]).toEqual([0, []]);
});

test("a term list is picked from a taxonomy, edited, searched and exported", async () => {
  const table = "code\tname\tparent\nA\tSjukdom\t\nA1\tÅngest\tA\nA2\tAstma\tA\nB\tLunga\t\n";
  const { id: taxonomy } = await call("taxonomies.load", { paths: [file("tree.tsv", table)] });
  expect(await call("taxonomies.children", { id: taxonomy })).toMatchObject([
    { code: "A", children: 2 },
    { code: "B" },
  ]);
  expect(await call("taxonomies.search", { id: taxonomy, query: "astma" })).toMatchObject([
    { code: "A2", ancestors: [{ code: "A" }] },
  ]);
  const { id } = await call("termLists.fromTaxonomies", {
    name: "seeds",
    picks: [{ taxonomy, code: "A", category: "disorder" }],
  });
  const { items } = await call("termLists.read", { id, query: "åNG" });
  expect(items).toHaveLength(1);
  const add = [{ term: "100%", category: "drug" }];
  expect(
    (await call("termLists.edit", { id, remove: items, add: [...add, ...add] })).categories,
  ).toEqual([
    { category: "disorder", count: 2 },
    { category: "drug", count: 1 },
  ]);
  expect(await call("termLists.read", { id, query: "%" })).toEqual({ total: 1, items: add });
  await call("termLists.export", { id, path: file("seeds.tsv") });
  expect(readFileSync(file("seeds.tsv"), "utf8").trim().split("\n")).toHaveLength(4);
});

test("embeddings are kept, searched and written back", async () => {
  const vectors = "3 2\nfever 1 0\nrash 0 1\npyrexia 2 0.5\n";
  const { id } = await call("embeddings.import", { path: file("in.txt", vectors) });
  expect(await call("embeddings.neighbours", { id, token: "Fever" })).toMatchObject([
    { token: "pyrexia" },
    { token: "rash", cosine: 0 },
  ]);
  await call("embeddings.export", { id, path: file("out.txt") });
  expect(readFileSync(file("out.txt"), "utf8")).toBe(vectors);
});
