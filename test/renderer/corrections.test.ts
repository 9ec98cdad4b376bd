import { expect, test } from "vitest";
import { over, pendingOf } from "../../renderer/annotate/corrections.ts";
import { keyedCategories } from "../../renderer/annotate/offered.ts";
import { shownLayers } from "../../renderer/notes/layer-choice.ts";
import { marked } from "../text/marked.ts";

test("parts are put in order, and those that touch become one", () => {
  const [a, b, c] = [
    [0, 2],
    [2, 4],
    [6, 8],
  ].map(([start, end]) => ({ start, end }));
  const span = over({ category: "D" }, [c, a]);
  expect(span).toEqual({ start: 0, end: 8, category: "D", fragments: [a, c] });
  expect(over(span, [b, a])).toEqual({ start: 0, end: 4, category: "D" });
});

test("a suggestion is pending until it is accepted or rejected, or the note is reviewed", () => {
  const { spans } = marked("[fever](D), [cough](D), [aspirin](M)");
  const draft = { note: 1, spans: [{ ...spans[0] }], rejected: [{ ...spans[1] }], done: false };
  expect(pendingOf(spans, draft)).toEqual([spans[2]]);
  expect(pendingOf(spans, { ...draft, done: true })).toEqual([]);
});

const layer = (id, kind, names = [], sample?) => ({
  id,
  kind,
  sample,
  categories: names.map((category) => ({ category })),
});
const [gold, older, newer, own, sample] = [
  layer(1, "gold", ["test"]),
  layer(2, "model", ["body", "drug"]),
  layer(3, "model"),
  layer(4, "annotator", ["dose"]),
  layer(5, "gold", [], { categories: ["drug", "test"] }),
];
const layers = [gold, older, newer, own, sample];

test.each([
  ["the newest model over one's own layer", {}, [1, 2, 3], { suggestions: 3 }],
  ["the gold, where no model has been", {}, [1], { edited: 1 }],
  ["one's own work before the gold", {}, [1, 4], {}],
  ["the chosen model", { chosen: older }, [2, 3], { suggestions: 2 }],
  ["another model, where the chosen one has not been", { chosen: newer }, [2], { suggestions: 2 }],
  ["a gold without suggestions", { chosen: gold }, [1, 3], { edited: 1 }],
  [
    "a gold with those asked for",
    { chosen: gold, suggestions: 2 },
    [2, 3],
    { edited: 1, suggestions: 2 },
  ],
  ["a sample blind, whatever is asked", { chosen: sample, suggestions: 2 }, [2], { edited: 5 }],
])("the reader shows %s", (_, choice, covering, expected) => {
  expect(shownLayers({ layers, own: 4, ...choice }, (id) => covering.includes(id))).toEqual(
    expected,
  );
});

test("the keys go first to the model's or the sample's categories, and not to other layers'", () => {
  const all = ["test", "dose", "drug", "body", "unused"];
  expect(keyedCategories(all, layers, own, older)).toEqual(["drug", "body", "dose", "unused"]);
  expect(keyedCategories(all, layers, sample)).toEqual(["drug", "test", "unused"]);
  expect(keyedCategories(all, layers, own)).toEqual(all);
});
