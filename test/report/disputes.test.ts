import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  disputesOf,
  outcomeOf,
  rulingIn,
  rulingsFor,
  surroundingsOf,
} from "../../main/report/disputes.ts";
import { spanKey } from "../../main/text/spans.ts";

const span = (start, end, category = "D", qualifiers?) => ({ start, end, category, qualifiers });

test("overlapping differences are one dispute, and agreed spans are none", () => {
  const first = [span(0, 5), span(6, 20), span(20, 24)];
  const second = [span(0, 5), span(6, 10), span(12, 20, "B")];
  expect(disputesOf(first, second)).toEqual([
    { start: 6, end: 20, sides: [[first[1]], second.slice(1)] },
    { start: 20, end: 24, sides: [[first[2]], []] },
  ]);
});

test("a qualifier that holds on one side is disputed, and both cannot be kept", () => {
  const [dispute] = disputesOf([span(0, 5, "D", { negated: true })], [span(0, 5)]);
  expect(rulingsFor(dispute)).toEqual(["first", "second", "neither"]);
  expect(disputesOf([span(0, 5, "D", { negated: false })], [span(0, 5)])).toEqual([]);
});

test("every ruling is read back from the gold that it gives, and none from blank gold", async () => {
  const one = fc
    .tuple(fc.nat(6), fc.nat(2), fc.constantFrom("D", "B"), fc.boolean())
    .map(([start, more, category, negated]) =>
      span(start, start + 1 + more, category, { negated }),
    );
  const layer = fc.uniqueArray(one, { selector: spanKey, maxLength: 6 });
  const property = fc.property(layer, layer, (first, second) => {
    for (const dispute of disputesOf(first, second)) {
      expect(rulingIn({ spans: [], rejected: [] }, dispute)).toBeUndefined();
      for (const ruling of rulingsFor(dispute)) {
        expect(rulingIn(outcomeOf(dispute, ruling), dispute)).toBe(ruling);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a dispute is shown among whole words", () => {
  const text = "Woman with heart failure and chronic kidney disease. Three days of worse dyspnea.";
  const { start, end } = surroundingsOf(text, span(37, 51));
  expect(text.slice(start, end)).toBe(
    "heart failure and chronic kidney disease. Three days of worse",
  );
  expect(surroundingsOf("Has gout.", span(4, 8))).toEqual({ start: 0, end: 9 });
});
