import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packSpans, unpackSpans } from "../../main/text/packed-spans.ts";
import { compareRanges } from "../../main/text/note.ts";

const range = { start: fc.nat(20_000_000), end: fc.nat(20_000_000) };
const span = fc.record(
  {
    ...range,
    category: fc.string({ unit: "grapheme" }),
    confidence: fc.double({ min: 0, max: 1, noNaN: true }),
    fragments: fc.array(fc.record(range)),
    codes: fc.array(fc.string()),
    qualifiers: fc.record({ negated: fc.boolean(), who: fc.string() }),
  },
  { requiredKeys: ["start", "end", "category"] },
);

test("packing loses nothing, and puts spans in reading order", async () => {
  await fc.assert(
    fc.property(fc.array(span), (spans) => {
      expect(unpackSpans(packSpans(spans))).toEqual(spans.toSorted(compareRanges));
    }),
    { seed: 1 },
  );
});
