import { expect, test } from "vitest";
import { cueTable, readCues } from "../../main/formats/cue-list.ts";
import { defaultCues } from "../../main/workflows/cues.ts";
import { scratch } from "../api/scratch.ts";

const file = scratch();

test("the default cues are printed with no formula, and read back the same", async () => {
  const table = cueTable(defaultCues());
  expect(table).not.toMatch(/^[-+=@]/m);
  expect(await readCues(file("defaults.tsv", table))).toEqual(defaultCues());
});

test("a list is read as a person types it", async () => {
  const typed =
    "Ward cues\r\n\r\nEffect;Cue;Place\r\nNegated; sans ;\r\n;;\r\nPOSSIBLE;kanske;Just after\r\nstop;fast\r\n";
  expect(await readCues(file("typed.csv", typed))).toEqual([
    { phrase: "sans", effect: "negated", place: "before" },
    { phrase: "kanske", effect: "possible", place: "just-after" },
    { phrase: "fast", effect: "stop" },
  ]);
});

test.for([
  ["sans,negated", /needs a header/],
  ["phrase,effect,place", /no cues/],
  ["phrase,effect,place\nsans,denied,", /line 2.*effect is one of/i],
  ["phrase,effect,place\nsans,negated,left", /place is one of/],
  ["phrase,effect,place\nbut,stop,after", /takes no place/],
  ["phrase,effect,place\n,stop,", /no phrase/],
  ["phrase,effect\nno, none,negated", /more cells/],
] as const)("%j is refused with its cause", async ([content, cause]) => {
  await expect(readCues(file("bad.csv", content))).rejects.toThrow(cause);
});
