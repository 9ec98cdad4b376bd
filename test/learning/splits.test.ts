import * as fc from "fast-check";
import { expect, test } from "vitest";
import { holdOut } from "../../main/learning/splits.ts";

const notesOf = (count: number) =>
  Array.from({ length: count }, (_, i) => ({ id: `${i}`, text: `note ${i}` }));

test.each([
  [1, 0],
  [2, 1],
  [10, 2],
  [1000, 200],
])("of %i notes, a fifth is %i", (count, held) => {
  expect(holdOut(notesOf(count), 0.2, 1).heldOut).toHaveLength(held);
});

test("the seed decides the split", () => {
  const notes = notesOf(50);
  expect(holdOut(notes, 0.2, 1)).toEqual(holdOut(notes, 0.2, 1));
  expect(holdOut(notes, 0.2, 1)).not.toEqual(holdOut(notes, 0.2, 2));
});

test("no patient or text is on both sides, and training keeps every category", async () => {
  const note = fc.tuple(fc.nat(40), fc.nat(30), fc.nat(5)).map(([text, patient, category]) => ({
    id: "n",
    text: `t${text}`,
    meta: { patient: `p${patient}` },
    spans: [{ start: 0, end: 1, category: `c${category}` }],
  }));
  await fc.assert(
    fc.property(fc.array(note, { maxLength: 30, size: "max" }), fc.nat(), (notes, seed) => {
      const { training, heldOut } = holdOut(notes, 0.2, seed);
      expect(training.length + heldOut.length).toBe(notes.length);
      for (const { text, meta, spans } of heldOut) {
        expect(
          training.some((other) => other.text === text || other.meta.patient === meta.patient),
        ).toBe(false);
        expect(training.map((other) => other.spans[0].category)).toContain(spans[0].category);
      }
    }),
    { seed: 1 },
  );
});

test("thousands of notes are held out in contiguous blocks", () => {
  const ids = holdOut(notesOf(10_000), 0.1, 1).heldOut.map((note) => Number(note.id));
  expect(ids).toHaveLength(1000);
  expect(ids.filter((id, i) => id !== ids[i - 1] + 1).length).toBeLessThanOrEqual(10);
});
