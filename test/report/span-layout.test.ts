import * as fc from "fast-check";
import { expect, test } from "vitest";
import { byChunk, chunksOf } from "../../main/report/chunks.ts";
import { piecesOf, strokesOf } from "../../main/report/span-layout.ts";

function drawn(text, spans) {
  return piecesOf({ start: 0, end: text.length }, strokesOf(spans)).map(
    ({ start, end, under, label }) =>
      (label ? `<${label.span.category}${label.part ?? ""}>` : text.slice(start, end)) +
      under.map(({ span, lane }) => `|${span.category}${lane}`).join(""),
  );
}

test("an enclosing span lies further out, and runs on under the inner label", () => {
  const spans = [
    { start: 0, end: 10, category: "D" },
    { start: 0, end: 5, category: "B" },
  ];
  expect(drawn("chest pain.", spans)).toEqual([
    "chest|B0|D1",
    "<B>|B0|D1",
    " pain|D1",
    "<D>|D1",
    ".",
  ]);
});

test("each fragment of a discontinuous span is labelled, and the gap is left bare", () => {
  const fragments = [
    { start: 0, end: 4 },
    { start: 14, end: 18 },
  ];
  expect(drawn("neck and back pain", [{ start: 0, end: 18, category: "D", fragments }])).toEqual([
    "neck|D0",
    "<D1>|D0",
    " and back ",
    "pain|D0",
    "<D2>|D0",
  ]);
});

test("across chunks, all text is drawn once, under its spans, and each span has one label", async () => {
  const unit = fc.constantFrom("a b", "发热", "😀", "e\u0301", "x.\n");
  const range = fc.tuple(fc.nat(8000), fc.integer({ min: 1, max: 1000 }));
  const property = fc.property(unit, fc.array(range, { maxLength: 6 }), (unit, ranges) => {
    const text = unit.repeat(4600);
    const spans = ranges.map(([start, length]) => ({ start, end: start + length, category: "D" }));
    const chunks = chunksOf(text);
    const groups = byChunk(chunks, spans);
    for (const { start, end } of chunks) {
      expect(end - start).toBeLessThanOrEqual(4000);
      expect(text.slice(start, end)).not.toMatch(/^[\p{Surrogate}\p{M}]/u);
    }
    const pieces = chunks.flatMap((chunk, i) => piecesOf(chunk, strokesOf(groups[i])));
    expect(pieces.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    expect(pieces.filter(({ label }) => label)).toHaveLength(spans.length);
    for (const { start, end, under } of pieces.filter(({ label }) => !label)) {
      expect(under).toHaveLength(spans.filter((s) => s.start <= start && s.end >= end).length);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a new span changes only the chunks that it touches", () => {
  const chunks = [0, 10, 20, 30].map((start) => ({ start, end: start + 10 }));
  const spans = chunks.map(({ start }) => ({ start, end: start + 2 }));
  const before = byChunk(chunks, spans);
  const after = byChunk(chunks, [...spans, { start: 18, end: 30 }], before);
  expect(after.map((group, i) => group === before[i])).toEqual([true, false, false, true]);
});
