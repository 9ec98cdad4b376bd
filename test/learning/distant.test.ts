import { expect, test } from "vitest";
import { labelledNotes } from "../../main/learning/distant.ts";

const terms = [{ term: "feber", category: "disorder" }];
const unlabelled = [
  { id: "1", text: "Hög feber." },
  { id: "2", text: "Mår bra." },
];

test("gold wins; without it, the terms label the text", () => {
  const gold = [{ id: "g", text: "hosta", spans: [{ start: 0, end: 5, category: "finding" }] }];
  expect(labelledNotes({ gold, terms, unlabelled })).toBe(gold);
  expect(labelledNotes({ gold: [], terms, unlabelled }).map((note) => note.spans)).toEqual([
    [{ start: 4, end: 9, category: "disorder" }],
    [],
  ]);
});

test.each([
  [{ gold: [], terms: [], unlabelled }, /give annotated notes/],
  [{ gold: [{ ...unlabelled[0], spans: [] }], terms: [], unlabelled: [] }, /no spans/],
  [{ gold: [], terms, unlabelled: [] }, /needs unlabelled text/],
  [{ gold: [], terms, unlabelled: unlabelled.slice(1) }, /none of the terms/],
])("nothing to learn from is an error that names the cause", (data, message) => {
  expect(() => labelledNotes(data)).toThrow(message);
});
