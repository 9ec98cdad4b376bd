import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize } from "../../main/text/tokens.ts";
import { nudge, snap, unitFrom, wordFrom } from "../../renderer/annotate/words.ts";
import { awkwardNotes, marked } from "../text/marked.ts";

const textOf = (text, range) => range && text.slice(range.start, range.end);

test.each([
  ["Ingen fe[be](s)r.", true, "feber"],
  ["Svår[ hosta ](s)i natt", true, "hosta"],
  ["demens[sjukdom](s)", false, "sjukdom"],
  ["患者[发热](s)三天", true, "发热"],
  ["分期为[T2](s)N0M0，建议手术治疗", true, "T2"],
  [
    `${"患者发热三天。".repeat(20)} The patient was given a course of as[pir](s)in for two whole weeks after that.`,
    true,
    "aspirin",
  ],
  ["cafe[\u0301](s) au lait", false, "e\u0301"],
  ["a [  ](s) b", true, undefined],
])("%s snaps (whole words: %s) to %s", (markup, whole, expected) => {
  const { text, spans } = marked(markup);
  expect(textOf(text, snap(text, spans[0], whole))).toBe(expected);
});

test("an edge moves a word at a time, and never past the other", () => {
  const { text, spans } = marked("no severe [chest pain](s), today");
  const moved = (edge, way, range = spans[0]) => nudge(text, range, edge, way, true);
  expect(textOf(text, moved("start", -1))).toBe("severe chest pain");
  expect(textOf(text, moved("start", 1))).toBe("pain");
  expect(textOf(text, moved("end", 1))).toBe("chest pain,");
  expect(textOf(text, moved("end", -1))).toBe("chest");
  expect(moved("end", -1, moved("end", -1))).toBeUndefined();
});

test("the next word is found past punctuation and any length of white space", () => {
  for (const spaces of [1, 95, 195, 1000]) {
    const text = `fever, (${" ".repeat(spaces)}pneumonia`;
    expect(textOf(text, wordFrom(text, 5, 1, true))).toBe("pneumonia");
    expect(textOf(text, wordFrom(text, text.length - 9, -1, true))).toBe("fever");
    expect(wordFrom(text, text.length, 1, true)).toBeUndefined();
  }
});

test("stepping by character through a long note meets each character once, and whole", async () => {
  const property = fc.property(awkwardNotes, (note) => {
    const text = note.text.repeat(12);
    const starts = [];
    for (let unit = unitFrom(text, 0, 1, false); unit; unit = unitFrom(text, unit.end, 1, false)) {
      starts.push(unit.start);
    }
    expect(starts).toEqual(tokenize(text, true).starts);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
