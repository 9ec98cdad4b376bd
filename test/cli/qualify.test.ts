import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonl, scratch } from "../api/scratch.ts";

const MAIN = join(import.meta.dirname, "../../main/cli/main.ts");
const file = scratch();

const run = (line: string, input = "") =>
  execFileSync(process.execPath, [MAIN, ...line.split(" ")], {
    cwd: file(),
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
const labels = (line: string, input: string) => JSON.parse(run(line, input)).label;

const note = jsonl([
  {
    text: "🙂 No fever. Sans cough. No rash.",
    label: [
      [5, 10, "D"],
      [17, 22, "D"],
      [27, 31, "D", { negated: false }],
    ],
  },
]);
const negations = (line: string) =>
  labels(line, note).map((label: [0, 0, "", { negated: boolean }?]) => label[3]?.negated);

test("qualify uses the default cues, more cues, or only those given", () => {
  file("own.tsv", "phrase\teffect\nsans\tnegated\n");
  file("printed.tsv", run("cues"));
  expect(negations("qualify -")).toEqual([true, undefined, false]);
  expect(negations("qualify - --cues own.tsv")).toEqual([true, true, false]);
  expect(negations("qualify - --cues own.tsv --no-default-cues")).toEqual([undefined, true, false]);
  expect(negations("qualify - --cues printed.tsv --no-default-cues")).toEqual([
    true,
    undefined,
    false,
  ]);
});

test("the bundled Swedish model's spans are qualified, and a listed drug is a drug", () => {
  const [fever, drug] = labels("tag - --model swedish --threads 1", "Ingen feber. Tar Alvedon.");
  expect(fever).toMatchObject([6, 11, "disorder", { negated: true }]);
  expect(drug.slice(0, 3)).toEqual([17, 24, "drug"]);
});
