import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readConlleval } from "../../main/formats/conlleval.ts";
import { boundariesOf, onGoldBoundaries } from "../../main/scoring/classification.ts";
import { mapCategories, mappingOf } from "../../main/scoring/mapping.ts";
import { matchStrict } from "../../main/scoring/matching.ts";
import { noteF1, Tally } from "../../main/scoring/scores.ts";
import { widenToPhrases } from "../../main/scoring/widening.ts";
import { fileWith } from "../formats/files.ts";
import oracle from "../oracles/scoring.json" with { type: "json" };
import { awkwardNotes, marked } from "../text/marked.ts";

const span = (start, end, category = "a") => ({ start, end, category });
const parted = {
  ...span(0, 9),
  fragments: [
    { start: 0, end: 2 },
    { start: 6, end: 9 },
  ],
};

test("scores equal seqeval's on generated tags", async () => {
  for (const { gold, found, categories, f1 } of oracle.seqeval) {
    const predicted = found.split("|").map((row) => row.split(" "));
    const sentences = gold.split("|").map((row, s) =>
      row
        .split(" ")
        .map((tag, i) => `w ${tag} ${predicted[s][i]}\n`)
        .join(""),
    );
    const tally = new Tally();
    for await (const note of readConlleval(fileWith("a.txt", sentences.join("\n"))))
      tally.add(note.spans, note.predicted);
    const scores = tally.scores();
    expect(scores.total.f1).toBeCloseTo(f1, 12);
    expect(
      Object.values(scores.categories).map((row) => [row.precision, row.recall, row.f1, row.gold]),
    ).toEqual(categories.map((row) => row.map((value) => expect.closeTo(value, 12))));
  }
});

test("matching is one to one, and fragments count", () => {
  expect(new Tally().add([span(0, 2)], [span(0, 2), span(0, 2)])).toEqual({
    gold: 1,
    found: 2,
    correct: 1,
  });
  expect(matchStrict([parted], [span(0, 9)])).toEqual({
    correct: [],
    missed: [parted],
    spurious: [span(0, 9)],
  });
  expect(matchStrict([parted, span(0, 9)], [span(0, 9), parted]).correct).toHaveLength(2);
});

test("matching is the intersection of two sets, in any order", async () => {
  const property = fc.property(awkwardNotes, awkwardNotes, ({ spans: gold }, { spans: other }) => {
    const predicted = [...other, ...gold.slice(1)].reverse();
    const keys = (spans) => new Set(spans.map((each) => JSON.stringify(each)));
    expect(matchStrict(gold, predicted).correct).toHaveLength(
      keys(gold).intersection(keys(predicted)).size,
    );
  });
  await fc.assert(property, { seed: 1 });
});

test("a note's F1 is 1 when there is nothing to find and nothing is found", () => {
  expect(noteF1({ gold: 0, found: 0, correct: 0 })).toBe(1);
  expect(noteF1({ gold: 0, found: 1, correct: 0 })).toBe(0);
  expect(noteF1({ gold: 3, found: 1, correct: 1 })).toBe(0.5);
});

test("categories are merged, renamed and ignored", () => {
  const spans = [
    span(0, 2, "finding"),
    span(0, 2, "disorder"),
    span(3, 4, "time"),
    span(5, 6, "constructor"),
  ];
  const mapping = mappingOf([
    { from: "finding", to: "sign" },
    { from: "sign", to: "disorder" },
    { from: "time", to: null },
  ]);
  expect(mapCategories(spans, mapping)).toEqual([
    span(0, 2, "disorder"),
    span(5, 6, "constructor"),
  ]);
});

test("given the boundaries, only the category can be wrong", () => {
  const gold = [parted, span(10, 12), span(10, 12, "b"), span(13, 15), span(16, 18)];
  expect(boundariesOf(gold).map(({ start }) => start)).toEqual([0, 10, 13, 16]);
  const answers = [span(0, 9), span(10, 12, "b"), span(13, 15, "b")];
  expect(new Tally().add(gold, onGoldBoundaries(gold, answers))).toEqual({
    gold: 5,
    found: 3,
    correct: 2,
  });
});

test("gold widens to the noun phrases that it touches", () => {
  const gold = marked(
    "en hög [feber](D) och svår [värk i](D) ena benet, [kräks](D) av [ett](M) [piller](M)",
  );
  const phrases = marked(
    "[en hög feber](NP) och [svår värk](NP) i [ena benet](NP), kräks av [ett piller](NP)",
  );
  const widened = marked(
    "[en hög feber](D) och [svår värk i](D) ena benet, [kräks](D) av [ett piller](M)",
  );
  expect(widenToPhrases(gold.spans, phrases.spans)).toEqual(widened.spans);
});
