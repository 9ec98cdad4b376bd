import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonlLine } from "../../main/formats/jsonl.ts";
import { awkwardNotes } from "../text/marked.ts";
import { fileWith, notesAt } from "./files.ts";

const read = (text, options?) => notesAt(fileWith("a.jsonl", text), options);

test("offsets are code points, and all that a span has to say comes back", async () => {
  const line =
    '{"id":"n1","text":"😀 ej feber","label":[[0,1,"a"],[2,10,"b",{"negated":true,"confidence":0.5,"codes":["X:1"],"fragments":[[2,4],[5,10]]}]],"meta":{"patient":"7"}}\n';
  const [note] = await read(line);
  expect(note.spans![1]).toEqual({
    start: 3,
    end: 11,
    category: "b",
    qualifiers: { negated: true },
    confidence: 0.5,
    codes: ["X:1"],
    fragments: [
      { start: 3, end: 5 },
      { start: 6, end: 11 },
    ],
  });
  expect(jsonlLine(note)).toBe(line);
});

test("a note without labels is not one with none, and other fields are metadata", async () => {
  expect(
    await read('{"Text":"a","patient":7}\n\n{"id":12345678901234567891,"text":"b","label":[]}'),
  ).toEqual([
    { id: "a.jsonl:1", text: "a", meta: { patient: "7" } },
    { id: "12345678901234567891", text: "b", spans: [] },
  ]);
});

test("spans that are not read are warned of", async () => {
  const codes: string[] = [];
  await read('{"text":"a b","label":[[1,2,"x"]],"entities":[[0,1,"x"]]}', {
    warn: ({ code }) => codes.push(code),
  });
  expect(codes).toEqual(["skipped-fields", "blank-spans", "no-spans"]);
});

test("a category in two spellings is one if they look the same, and else is told of", async () => {
  const label = ["öga", "o\u0308ga", "ÖGA"].map((category, i) => [i, i + 1, category]);
  const codes: string[] = [];
  const [{ spans }] = await read(JSON.stringify({ text: "abc", label }), {
    warn: ({ code }) => codes.push(code),
  });
  expect([spans!.map(({ category }) => category), codes]).toEqual([
    ["öga", "öga", "ÖGA"],
    ["alike-categories"],
  ]);
});

test.each([
  ['{"text": "secret', "not JSONL"],
  [`{"text": "secret", "x": ${"[".repeat(200)}`, "nest 200 deep"],
  ['{"note": "secret"}', '"text"'],
  ['{"text": "secret", "label": [[0, 7, "x"]]}', "past the text"],
  ['{"text": "secret", "label": [[3, 2, "x"]]}', "end after"],
  ['{"text": "secret", "label": [[0, 2]]}', "no category"],
  ['{"text": "secret", "label": [[0, 5, "x", {"fragments": [[0, 3], [2, 5]]}]]}', "fragments"],
])("%s is refused by file and line, without quoting it", async (line, cause) => {
  const { message } = await read(`{"text": "a"}\n${line}\n`).catch((error) => error);
  expect(message).toContain("a.jsonl, line 2: ");
  expect(message).toContain(cause);
  expect(message).not.toContain("secret");
});

test("any notes come back the same", async () => {
  const property = fc.asyncProperty(fc.array(awkwardNotes), async (notes) => {
    expect(await read(notes.map(jsonlLine).join(""))).toEqual(notes);
  });
  await fc.assert(property, { seed: 1 });
});

const TWO = [{ id: "n1", text: "}\n{ feber", label: [[4, 9, "x"]] }, { text: "b" }];

test.each([
  ["a list", JSON.stringify(TWO)],
  ["an indented list", JSON.stringify(TWO, undefined, 2)],
  ["indented objects", TWO.map((note) => JSON.stringify(note, undefined, 2)).join("\r\n")],
])("%s gives the same notes as lines do", async (_, text) => {
  expect(await read(text)).toEqual(await read(TWO.map((note) => JSON.stringify(note)).join("\n")));
});

test.each([
  ['[{"text": "a"}, {"note": "secret"}]', "a.jsonl, line 1: Note 2: "],
  ['[\n{"text": "secret" "id": 1}\n]', "a.jsonl, line 2: This is not valid JSON."],
])("the list %j is refused by its place", async (text, place) => {
  const { message } = await read(text).catch((error) => error);
  expect([message.includes(place), message.includes("secret")]).toEqual([true, false]);
});
