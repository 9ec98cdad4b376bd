import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alignSpans } from "../../main/text/alignment.ts";
import { offsetsOf } from "../../main/text/code-points.ts";
import { flatten, tidySpans } from "../../main/text/spans.ts";
import { awkwardNotes, marked } from "./marked.ts";

const span = (start, end, category = "a") => ({ start, end, category });
const parted = {
  ...span(0, 9),
  fragments: [
    { start: 0, end: 2 },
    { start: 6, end: 9 },
  ],
};

test("of overlapping spans the longest stays, then the earliest, then the first by name", () => {
  expect(flatten([span(0, 3), span(2, 8), span(3, 4)])).toEqual([span(2, 8)]);
  expect(flatten([span(2, 6), span(0, 4), span(4, 5)])).toEqual([span(0, 4), span(4, 5)]);
  expect(flatten([span(0, 4, "b"), span(0, 4, "a")])).toEqual([span(0, 4, "a")]);
});

test("each fragment is a span of its own, and the gap is free", () => {
  expect(flatten([parted, span(3, 5, "b")])).toEqual([span(0, 2), span(3, 5, "b"), span(6, 9)]);
});

test("flattening ignores order, and drops a span only for one at least as long", async () => {
  const property = fc.property(awkwardNotes, ({ spans }) => {
    const flat = flatten(spans);
    expect(flatten(spans.toReversed())).toEqual(flat);
    expect(flat.every((each, i) => i === 0 || flat[i - 1].end <= each.start)).toBe(true);
    for (const { start, end } of spans) {
      const rivals = flat.filter((kept) => kept.start < end && start < kept.end);
      expect(rivals.some((kept) => kept.end - kept.start >= end - start)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("tidying trims edges, drops blank spans and fragments, and collapses duplicates", () => {
  expect(tidySpans("ab cd    ", [span(2, 6), span(3, 5), span(5, 8), parted])).toEqual([
    span(0, 2),
    span(3, 5),
  ]);
  expect(tidySpans("ab cd efg", [parted, span(0, 9), parted])).toEqual([parted, span(0, 9)]);
});

test("offsets convert as the string iterator counts", async () => {
  const property = fc.property(awkwardNotes, ({ text }) => {
    const { toUtf16, toCodePoints } = offsetsOf(text);
    const characters = Array.from(text);
    for (let i = 0; i <= characters.length; i++) {
      const utf16 = characters.slice(0, i).join("").length;
      expect([toUtf16(i), toCodePoints(utf16)]).toEqual([utf16, i]);
    }
  });
  await fc.assert(property, { seed: 2 });
});

test("spans move to a text that differs only in white space", () => {
  const original = marked("Fick  [B-vitamin](drug),\r\n[发 热](x)");
  const returned = marked("Fick [B - vitamin](drug) , [发热](x)");
  expect(alignSpans(returned, original.text)).toEqual(original.spans);
  expect(alignSpans(returned, original.text.replace("B", "C"))).toBeUndefined();
});
