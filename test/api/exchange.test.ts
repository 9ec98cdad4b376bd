import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { markup } from "../text/marked.ts";
import { jsonl, scratch } from "./scratch.ts";

const file = scratch();
const api = startApi();
const { call } = api;
const importing = (name, content, options = {}) =>
  call("sources.import", { paths: [file(name, content)], ...options });
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const TABLE = `id;patient;date;text
a;p1;17/3/2024;"Hög feber,\n  ingen hosta."
b;p2;1/3/2024;Hosta.
c;p3;2/3/2024;Hosta.
c;p3;2/3/2024;Hosta.
c;p4;2/3/2024;Hosta.
d;p4;3/3/2024;
`;

beforeAll(() => call("project.create", { path: file("a.chartmark"), passphrase: "secret" }));
afterAll(() => api.close());

test("the preview counts duplicates and all that is left out, and a repeat doubles nothing", async () => {
  const paths = [file("ward.csv", TABLE), file("bad.jsonl", "{")];
  expect(await call("sources.inspect", { paths })).toMatchObject({
    notes: 5,
    patients: 4,
    table: { columns: { text: ["text"], id: "id", patient: "patient", date: "date" } },
    duplicates: { repeated: 1, copies: 2, known: 0 },
    findings: [{ code: "empty-rows", count: 1 }],
    badFiles: { count: 1, first: [{ message: expect.stringContaining("bad.jsonl, line 1") }] },
  });
  expect(await call("sources.list", {})).toEqual([]);
  expect(await call("sources.import", { paths, skipBad: true })).toMatchObject({
    added: 4,
    repeated: 1,
  });
  expect(await call("sources.import", { paths: [paths[0]] })).toMatchObject({
    added: 0,
    repeat: true,
  });
  expect((await call("sources.inspect", { paths })).duplicates).toMatchObject({
    known: 4,
    copies: 0,
  });
});

test("annotations go to the notes of their text, whatever their id and white space", async () => {
  const conll =
    "-DOCSTART- O\n\nHög B-X\nfeber I-X\n, O\ningen O\nhosta B-X\n. O\n\n-DOCSTART- O\n\nNy B-X\n";
  const { layer, added, attached } = await importing("back.conll", conll);
  expect([added, attached]).toEqual([1, 1]);
  await call("layers.export", { layer: layer!.id, format: "jsonl", path: file("back.jsonl") });
  const [{ id, text, label, meta }] = linesOf(file("back.jsonl"));
  const spans = label.map(([start, end, category]) => ({ start, end, category }));
  expect([id, markup({ text, spans }), meta]).toEqual([
    "a",
    "[Hög feber](X),\n  ingen [hosta](X).",
    { patient: "p1", date: "2024-03-17" },
  ]);
  expect(await importing("back.conll", conll)).toMatchObject({ added: 0, repeat: true });
});

test("copies of a text go to a note each, by id or patient, and never to another patient's", async () => {
  const copy = (id, category, meta?) => ({ id, text: "Hosta .", label: [[0, 5, category]], meta });
  const copies = jsonl([
    copy("c", "C"),
    copy("1", "none", { patient: "p9" }),
    copy("2", "P4", { patient: "p4" }),
    copy("3", "B"),
  ]);
  const { layer } = await importing("copies.jsonl", copies);
  await call("layers.export", {
    layer: layer!.id,
    format: "jsonl",
    path: file("copies-out.jsonl"),
  });
  expect(
    linesOf(file("copies-out.jsonl")).map(({ meta, label }) => `${meta.patient} ${label[0][2]}`),
  ).toEqual(["p2 B", "p3 C", "p4 P4", "p9 none"]);
  expect(await importing("apart.jsonl", jsonl([copy("4", "X")]), { separate: true })).toMatchObject(
    { added: 1 },
  );
});

test("another patient's note with the same id and text is never taken for the first", async () => {
  const table = "id,patient,text\nb,p7,Hosta.\n";
  expect(await importing("next.csv", table)).toMatchObject({ added: 1 });
  expect(await importing("next.csv", table)).toMatchObject({ added: 0, repeat: true });
});

test("two annotators' files are never blended into one layer", async () => {
  const paths = ["X", "Y"].map((name) =>
    file(`${name}.jsonl`, jsonl([{ id: 1, text: "Yrsel", label: [[0, 5, name]] }])),
  );
  await expect(call("sources.import", { paths })).rejects.toMatchObject({
    code: "several-annotators",
  });
});

test("a selection is exported, and a split keeps patients and copies together", async () => {
  const notes = Array.from({ length: 200 }, (_, i) => ({
    id: `s${i}`,
    text: `Feber och hosta ${i < 10 ? "" : i}`,
    label: [
      [0, 5, "X", { negated: i < 3 }],
      [10, 15, "Y"],
    ],
    subject_id: `q${i % 50}`,
  }));
  const layer = (await importing("many.jsonl", jsonl(notes))).layer!.id;
  const selection = { spans: { layer, qualifier: "negated" } } as const;
  const exporting = (name, format, options) =>
    call("layers.export", { layer, format, path: file(name), ...options });
  expect(await exporting("some.conll", "conll", { selection })).toMatchObject({
    notes: 3,
    spans: 6,
    plainNegated: 3,
  });
  expect(await exporting("some.csv", "csv", { selection })).toMatchObject({ notes: 3, spans: 3 });
  await expect(exporting("none.csv", "csv", { selection: { patient: "p1" } })).rejects.toThrow(
    "covers none",
  );

  const { split } = await exporting("split", "jsonl", { split: { train: 80, dev: 10, test: 10 } });
  const names = readdirSync(file("split"));
  expect(names).toEqual(["dev.jsonl", "test.jsonl", "train.jsonl"]);
  const parts = names.map((name) => linesOf(join(file("split"), name)));
  expect(parts.map(({ length }) => length)).toEqual([
    split!.notes.dev,
    split!.notes.test,
    split!.notes.train,
  ]);
  expect(new Set(parts.flat().map(({ id }) => id)).size).toBe(200);
  expect(split!.notes.train).toBeGreaterThan(130);
  for (const key of [({ text }) => text, ({ meta }) => meta.patient]) {
    expect(parts.flatMap((part) => [...new Set(part.map(key))])).toHaveLength(
      new Set(parts.flat().map(key)).size,
    );
  }
});
