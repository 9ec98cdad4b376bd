import { describe, expect, test } from "vitest";
import { jsonLines, quotes, readFile } from "./reading.ts";

const text = "😀 feber och hosta";

describe("doccano", () => {
  const entity = { id: 0, start_offset: 2, end_offset: 7, label: "X" };

  test.each([
    [{ text, label: [[2, 7, "X"]], Comments: [] }, {}],
    [{ data: text, label: [[2, 7, "X"]] }, {}],
    [{ text, labels: [[2, 7, "X"]], meta: {}, annotation_approver: null }, {}],
    [{ text, entities: [entity], relations: [{ from_id: 0, to_id: 0 }] }, { relations: 1 }],
    [{ text, annotations: [{ ...entity, user: 1 }] }, {}],
    [
      { text, label: [[3, 8, "X"]], Comments: ["?"] },
      { "moved-for-counting": 1, comments: 1 },
    ],
    [
      {
        text,
        label: [
          [2, 7, "X"],
          [9, 99, "X"],
        ],
        Comments: [],
      },
      { "spans-outside": 1 },
    ],
  ])("%j", async (record, told) => {
    for (const content of [jsonLines(record), JSON.stringify([record], null, 2)]) {
      const { note, found } = await readFile("all.jsonl", content);
      expect([quotes(note), found]).toEqual([["feber/X"], told]);
    }
  });

  test("one annotator is read, never a blend", async () => {
    const annotations = [
      { ...entity, user: 1 },
      { start_offset: 12, end_offset: 17, label: 4, user: 2 },
    ];
    const content = jsonLines({ text, annotations });
    const first = await readFile("a.jsonl", content);
    expect([quotes(first.note), first.found["other-layers"]]).toEqual([["feber/X"], 1]);
    const second = await readFile("a.jsonl", content, { layers: ["annotator 2"] });
    expect([quotes(second.note), second.found["numbered-labels"]]).toEqual([["hosta/4"], 1]);
  });

  test("details stay with the labels that were not edited in doccano", async () => {
    const span_details = [
      [2, 7, "X", { negated: true }],
      [12, 17, "X", { negated: true }],
    ];
    const label = [
      [2, 7, "X"],
      [8, 17, "X"],
    ];
    const { spans } = await readFile(
      "a.jsonl",
      jsonLines({ text, span_details, label, Comments: [] }),
    );
    expect(spans.map((span) => span.qualifiers)).toEqual([{ negated: true }, undefined]);
  });
});

describe("Label Studio", () => {
  const fever = { start: 2, end: 7, text: "feber" };
  const region = (id, value) => ({
    id,
    from_name: "label",
    type: "labels",
    value: { ...value, labels: ["X"] },
  });
  const cough = region("b", { start: 12, end: 17, text: "hosta" });
  const task = (fields) => JSON.stringify([{ id: 9, ...fields, data: { ward: "3", body: text } }]);

  test("a region has its choices and text fields; the rest is counted", async () => {
    const result = [
      region("a", fever),
      {
        id: "a",
        from_name: "assertion",
        type: "choices",
        value: { ...fever, choices: ["Absent"] },
      },
      { id: "a", from_name: "cui", type: "textarea", value: { ...fever, text: ["C0015967"] } },
      { id: "c", from_name: "topic", type: "choices", value: { choices: ["Infection"] } },
      { type: "relation", from_id: "a", to_id: "a" },
    ];
    const { note, found } = await readFile(
      "p.json",
      task({ annotations: [{ result }], predictions: [4] }),
    );
    expect(note).toEqual({
      id: "9",
      text,
      meta: { ward: "3" },
      spans: [
        { start: 3, end: 8, category: "X", qualifiers: { negated: true }, codes: ["C0015967"] },
      ],
    });
    expect(found).toEqual({ "not-spans": 1, relations: 1 });
  });

  test("the ground truth is read unless another annotator or the predictions are chosen", async () => {
    const content = task({
      annotations: [
        { completed_by: 1, was_cancelled: true, result: [] },
        { completed_by: 2, result: [cough] },
        { completed_by: { id: 3 }, ground_truth: true, result: [region("a", fever)] },
      ],
      predictions: [{ result: [{ ...cough, score: 0.5 }] }],
    });
    const read = (layers?) => readFile("p.json", content, { layers });
    const { note, found } = await read();
    expect([quotes(note), found]).toEqual([["feber/X"], { "not-accepted": 1, "other-layers": 2 }]);
    expect(quotes((await read(["annotator 2"])).note)).toEqual(["hosta/X"]);
    expect((await read(["predictions"])).spans[0].confidence).toBe(0.5);
    expect((await read(["annotator 1"])).note.spans).toBeUndefined();
  });

  test("old versions' UTF-16 offsets, a quoted line break, and JSON-MIN", async () => {
    const label = [{ start: 3, end: 11, text: "hög\\nfebe", labels: ["X"] }];
    const row = {
      text: "😀 hög\nfebe",
      id: 1,
      label,
      annotator: 1,
      annotation_id: 5,
      lead_time: 2,
    };
    const { note, found } = await readFile("min.json", JSON.stringify([row]));
    expect([quotes(note), note.meta, found]).toEqual([
      ["hög\nfebe/X"],
      undefined,
      { "moved-for-counting": 1 },
    ]);
  });
});

describe("Prodigy", () => {
  const spans = [{ start: 2, end: 7, label: "X" }];
  const task = (answer, more = {}) => ({ text, spans, _input_hash: 1, answer, ...more });

  test("only an accepted answer is gold", async () => {
    const content = jsonLines(
      task("accept", { meta: { ward: 3 } }),
      task("reject"),
      task("ignore"),
    );
    const { notes, found } = await readFile("a.jsonl", content);
    expect(notes.map(quotes)).toEqual([["feber/X"], undefined, undefined]);
    expect([notes[0].meta, found]).toEqual([{ ward: "3" }, { "not-accepted": 2 }]);
  });

  test("two annotators of one input give one note", async () => {
    const content = jsonLines(
      task("accept", { _annotator_id: "a" }),
      task("accept", { _annotator_id: "b", spans: [] }),
    );
    expect((await readFile("a.jsonl", content)).notes.map(quotes)).toEqual([["feber/X"]]);
    expect((await readFile("a.jsonl", content, { layers: ["b"] })).notes.map(quotes)).toEqual([[]]);
  });
});

test("our own JSONL is not taken for another tool's by its text or metadata", async () => {
  const meta = { resourceType: "x", Comments: "x", data: "x", annotation_id: 3, spans: "x" };
  const note = {
    id: "n",
    text: 'ab "entities": []',
    label: [[0, 2, "X", { negated: true }]],
    meta,
  };
  const { spans } = await readFile("a.jsonl", jsonLines(note));
  expect(spans).toEqual([{ start: 0, end: 2, category: "X", qualifiers: { negated: true } }]);
});
