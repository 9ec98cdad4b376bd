import { expect, test } from "vitest";
import { TagSet } from "../../main/learning/tag-set.ts";
import { tokenize } from "../../main/text/tokens.ts";

const text = "ont i magen\noch feber hosta";
const tokens = tokenize(text);
const spans = [
  { start: 0, end: 15, category: "b" },
  { start: 16, end: 21, category: "a" },
  { start: 22, end: 27, category: "a" },
];

test.each([
  ["BIO", [3, 4, 4, 4, 1, 1]],
  ["BIOES", [5, 6, 6, 7, 4, 4]],
] as const)(
  "%s tags give their spans back, and no sentence ends inside one",
  (scheme, expected) => {
    const tagSet = new TagSet(["a", "b"], scheme);
    const tags = tagSet.tagsOf(tokens, spans);
    expect([...tags]).toEqual(expected);
    expect(tagSet.spansOf(tokens, tags)).toEqual(spans);
    expect(tagSet.sentenceEnds(text, tokens, tags)).toEqual([6]);
    expect(tagSet.sentenceEnds(text, tokens, tagSet.tagsOf(tokens, []))).toEqual([3, 6]);
  },
);

test("nested spans, blank spans and unknown categories are left out; cut tokens are taken whole", () => {
  const tags = new TagSet(["a"], "BIO").tagsOf(tokens, [
    { start: 0, end: 8, category: "a" },
    { start: 4, end: 5, category: "a" },
    { start: 8, end: 11, category: "a" },
    { start: 15, end: 16, category: "a" },
    { start: 16, end: 21, category: "other" },
  ]);
  expect([...tags]).toEqual([1, 2, 2, 0, 0, 0]);
});

test("classifying picks the likeliest category even where O is likelier", () => {
  const marginals = Float32Array.of(0.9, 0.02, 0, 0.08, 0, 0.8, 0, 0.1, 0, 0.1);
  const ranges = [
    { start: 0, end: 3 },
    { start: 1, end: 2 },
  ];
  expect(new TagSet(["a", "b"], "BIO").classify(tokenize("x y"), marginals, ranges)).toEqual([
    { start: 0, end: 3, category: "b", confidence: 0.6 },
  ]);
});
