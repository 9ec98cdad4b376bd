import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sentenceEnds } from "../../main/text/sentences.ts";
import { splitTokens, tokenize, type Tokens } from "../../main/text/tokens.ts";

const words = (text: string, { starts, ends }: Tokens = tokenize(text)) =>
  starts.map((start, i) => text.slice(start, ends[i]));

test("spaced text splits into words and single symbols", () => {
  expect(words("Ångest, B12-brist (a\u030a) 👍🏽")).toEqual(
    "Ångest , B12 - brist ( a\u030a ) 👍🏽".split(" "),
  );
});

test("in Chinese text letters and digits are tokens too", () => {
  expect(words("头部CT示𠮷 3天")).toEqual("头 部 C T 示 𠮷 3 天".split(" "));
});

test("tokens hold every visible character, in order, wherever they are split", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "7", " ", "\n", "热", ".", "\u0301") });
  await fc.assert(
    fc.property(text, fc.array(fc.nat(12)), (value, cuts) => {
      const tokens = splitTokens(tokenize(value), cuts);
      expect(words(value, tokens).join("")).toBe(value.replaceAll(/\s/g, ""));
      expect(words(value, tokens)).not.toContain("");
      for (const cut of cuts) {
        expect(tokens.starts.some((start, i) => start < cut && cut < tokens.ends[i])).toBe(false);
      }
    }),
    { seed: 1 },
  );
});

test("sentences end at stops and line breaks, not in abbreviations or numbers", () => {
  const text = "Feber 38.5 t.ex. igår. Ingen hosta\nmår bra";
  const tokens = tokenize(text);
  const last = sentenceEnds(text, tokens).map((end) => tokens.ends[end - 1]);
  expect(last).toEqual([22, 34, 42]);
});
