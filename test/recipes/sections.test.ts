import { expect, test } from "vitest";
import { inSections } from "../../main/recipes/sections.ts";
import { termMatcher } from "../../main/terms/matcher.ts";

const match = termMatcher([{ term: "akut astma", category: "D" }]);

test("a very long note is cut between sentences, and its spans keep their places", async () => {
  const texts = [
    "akut astma",
    "Har akut astma nu. ".repeat(25_000),
    "",
    "x" + "😀".repeat(150_000),
  ];
  const found = await inSections(texts, async (sections) => {
    expect(sections.every((text) => text.length <= 200_000 && text.isWellFormed())).toBe(true);
    return sections.map(match);
  });
  expect(found).toEqual(texts.map(match));
});
