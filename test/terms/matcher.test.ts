import * as fc from "fast-check";
import { expect, test } from "vitest";
import { termMatcher } from "../../main/terms/matcher.ts";
import { marked, markup } from "../text/marked.ts";

const matcherOf = (terms) => termMatcher(terms.map((term) => ({ term, category: "T" })));

test.each([
  [
    "the leftmost longest",
    ["hög", "hög feber", "feber idag"],
    "[hög feber](T) idag, [hög](T) febern",
  ],
  ["whole tokens only", ["arm", "therapist"], "tarm armé the rapist [arm](T)."],
  [
    "any letter case",
    ["ångest", "straße", "οδός", "ilaç"],
    "[ÅNGEST](T) [STRASSE](T) [ΟΔΌΣ](T) [İLAÇ](T)",
  ],
  [
    "any spacing",
    ["hepatit  B", "a-vitamin"],
    "[hepatit\r\nb](T) [A - vitamin](T) hepatit\r\n\r\nB",
  ],
  [
    "any Unicode form",
    ["öga", "fibros", "bệnh"],
    "😀 [o\u0308ga](T) oga [ﬁb\u00adros](T) [bê\u0323nh](T)",
  ],
  ["anywhere in Chinese", ["发热", "CT检查", "𠮷"], "无[发热](T)，行头颅[ｃｔ 检查](T)[𠮷](T)"],
  ["nothing for a blank term", ["", " ", "\u00ad"], "a \u00ad b"],
])("matches %s", (_, terms, expected) => {
  const { text } = marked(expected);
  expect(markup({ text, spans: matcherOf(terms)(text) })).toBe(expected);
});

test("a term under two categories takes the commoner, then the first", () => {
  const categoryOf = (listings) =>
    termMatcher(listings.map((category, i) => ({ term: i % 2 ? "Kol" : "kol", category })))(
      "KOL",
    )[0].category;
  expect(categoryOf(["drug", "disorder", "disorder"])).toBe("disorder");
  expect(categoryOf(["drug", "disorder"])).toBe("drug");
});

test("agrees with a regular expression of the terms, longest first", async () => {
  const phrase = (maxLength) =>
    fc
      .array(fc.constantFrom("a", "b", "ab", "A", "bA"), { minLength: 1, maxLength })
      .map((words) => words.join(" "));
  const property = fc.property(fc.array(phrase(3), { minLength: 1 }), phrase(30), (terms, text) => {
    const pattern = new RegExp(
      `\\b(?:${terms.toSorted((a, b) => b.length - a.length).join("|")})\\b`,
      "gi",
    );
    expect(markup({ text, spans: matcherOf(terms)(text) })).toBe(text.replace(pattern, "[$&](T)"));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
