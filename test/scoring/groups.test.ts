import * as fc from "fast-check";
import { expect, test } from "vitest";
import { groupOf } from "../../main/scoring/groups.ts";
import { findingsOf } from "./simulation.ts";

const span = { start: 0, end: 1, category: "a" };
const noteWith = (meta) => ({ text: "x", meta, gold: [span], answers: [{ spans: [span] }] });
const notes = (count, metaOf) => Array.from({ length: count }, (_, i) => noteWith(metaOf(i)));
const ward = (name, patients) => notes(patients, (i) => ({ ward: name, patient: `${name}${i}` }));

function shared(cases, by = "ward") {
  const { shareable } = findingsOf(cases, { by }).breakdown;
  return Array.isArray(shareable) ? shareable.map(({ name, notes }) => [name, notes]) : shareable;
}

test("a small group takes the next smallest into the pool with it", () => {
  expect(shared([...ward("a", 30), ...ward("b", 12), ...ward("c", 3)])).toEqual([
    ["a", 30],
    [null, 15],
  ]);
  expect(shared([...ward("a", 30), ...ward("c", 3)])).toBe("too-small");
});

test("patients are counted, not their notes, under any usual field name", () => {
  const few = notes(40, (i) => ({ ward: "b", Patient_ID: `p${i % 4}` }));
  expect(shared([...ward("a", 30), ...few])).toBe("too-small");
  expect(shared(notes(20, (i) => ({ ward: "ab"[i % 2] })))).toHaveLength(2);
});

test("every note is in a shared group of ten patients, so subtraction finds no smaller one", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(sizes, fc.nat(3), (wards, blank) => {
    const cases = [...wards.flatMap((size, i) => ward("abcde"[i], size)), ...ward("", blank)];
    const groups = shared(cases);
    if (groups === "too-small") return;
    expect(Math.min(...groups.map(([, size]) => size))).toBeGreaterThanOrEqual(10);
    expect(groups.reduce((sum, [, size]) => sum + size, 0)).toBe(cases.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["patient", (i) => "ab"[i % 2], "identifier"],
  ["visitId", (i) => "ab"[i % 2], "identifier"],
  ["ref", (i) => `19121212-121${i % 2}`, "identifier"],
  ["code", (i) => `c${i}`, "identifier"],
  ["comment", (i) => `${"a long remark ".repeat(5)}${i % 2}`, "free-text"],
])("a breakdown by %s is withheld", (field, valueOf, reason) => {
  expect(
    shared(
      notes(60, (i) => ({ [field]: valueOf(i) })),
      field,
    ),
  ).toBe(reason);
});

test("dates are grouped by year", () => {
  const dated = notes(20, (i) => ({ date: `202${i % 2}-03-${10 + i}` }));
  expect(shared(dated, "date")).toEqual([
    ["2020", 10],
    ["2021", 10],
  ]);
});

test.each(["2024/01/31", "31.01.2024", "1/31/2024 08:15", "31 Jan 2024", "2024年1月31日"])(
  "the date %s is grouped by its year",
  (date) => expect(groupOf({ date }, "date")).toBe("2024"),
);
