import { expect, test } from "vitest";
import { predictionsFor } from "../../main/workflows/pairing.ts";

const span = (start, end, category = "x") => ({ start, end, category });
const note = (id, text, ...spans) => ({ id, text, spans });

test("notes are paired by text, whatever their order, ids and white space", () => {
  const gold = [note("1", "No  fever."), note("2", "Dry cough")];
  const predicted = [
    note("1", "Dry cough", span(4, 9)),
    note("0", "Extra"),
    note("2", "No fever .", span(3, 8)),
  ];
  expect(predictionsFor(gold, predicted)).toEqual([[span(4, 9)], [span(4, 9)]]);
});

test("copies of a text are paired by id, and each prediction is used once", () => {
  const gold = [note("a", "fever"), note("b", "fever")];
  const [a, b] = [note("other", "fever", span(0, 5, "A")), note("b", "fever", span(0, 5, "B"))];
  expect(predictionsFor(gold, [b, a])).toEqual([a.spans, b.spans]);
  expect(() => predictionsFor(gold, [b])).toThrow("1 of the gold's 2");
});

test("an id alone does not pair two texts", () => {
  expect(() => predictionsFor([note("a", "fever")], [note("a", "cough")])).toThrow("no prediction");
});

test("predictions that come back a sentence at a time are put on their notes", () => {
  const gold = [note("a", "Fever. Cough."), note("b", "Rash.")];
  const sentences = ["Fever .", "Cough .", "Rash ."].map((text, i) =>
    note(`${i}`, text, span(0, text.length - 2)),
  );
  expect(predictionsFor(gold, sentences)).toEqual([[span(0, 5), span(7, 12)], [span(0, 4)]]);
});
