import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readConlleval } from "../../main/formats/conlleval.ts";
import { readTaxonomy } from "../../main/formats/taxonomies/read.ts";
import { Tally } from "../../main/scoring/scores.ts";
import { markup } from "../text/marked.ts";
import { hasShared, notesAt, shared } from "./files.ts";

const swedish = (name) => shared(`corpora/swedish/${name}`);
const marks = async (path) => (await notesAt(path, { gold: true })).map(markup);

describe.runIf(hasShared)("public files", () => {
  test.each([
    ["formats/conll/ncbi-test-iob.tsv", 940, 960],
    ["formats/csv/cardio.csv", 20, 0],
    ["formats/csv/neuro.csv", 20, 0],
    ["formats/csv/ortho.csv", 20, 0],
    ["formats/csv/psych.csv", 3, 0],
    ["corpora/swedish/openchart.csv", 50, 0],
    ["formats/conll/ncbi-train-iob.tsv", 5424, 5134],
    ["corpora/swedish/1177-dev.txt", 463, 583],
  ])("%s has %i notes and %i spans", async (path, count, spans) => {
    const notes = await notesAt(shared(path), { gold: true });
    expect([notes.length, notes.flatMap((note) => note.spans ?? []).length]).toEqual([
      count,
      spans,
    ]);
  });

  test.each([
    ["wikipedia-windows.txt", {}, 48_720],
    ["multiconer2-train.conll", {}, 16_363],
    ["mock-charts", { unit: "file" }, 30],
    ["language/sv_pud-ud-test.conllu", {}, 1000],
  ])("%s", async (name, options, count) => {
    expect(await notesAt(swedish(name), { gold: true, ...options })).toHaveLength(count);
  });

  test("the same corpus in two forms gives the same notes", async () => {
    expect(await marks(swedish("1177-dev.txt"))).toEqual(await marks(swedish("1177-dev.jsonl")));
    const ncbi = (scheme) => marks(shared(`formats/conll/ncbi-test-${scheme}.tsv`));
    expect(await ncbi("iobes")).toEqual(await ncbi("iob"));
  });

  test("conlleval's example gives conlleval's result", async () => {
    const tally = new Tally();
    for await (const note of readConlleval(shared("formats/conlleval/output.txt")))
      tally.add(note.spans, note.predicted);
    const { total, categories } = tally.scores();
    expect(total).toMatchObject({ gold: 459, found: 539, correct: 371 });
    const percent = (ratio) => (100 * ratio).toFixed(2);
    const ours = Object.entries(categories).map(
      ([name, { precision, recall, f1, found }]) =>
        `${name}: precision: ${percent(precision)}%; recall: ${percent(recall)}%; FB1: ${percent(f1)} ${found}`,
    );
    const theirs = readFileSync(shared("formats/conlleval/result.txt"), "utf8")
      .trim()
      .split("\n")
      .slice(2);
    expect(ours).toEqual(theirs.map((line) => line.trim().replace(/\s+/g, " ")));
  });

  test.each([
    ["icd-10-se", 22],
    ["icf.tsv", 4],
    ["fass-products.json", 14],
  ])("%s has %i roots", async (name, roots) => {
    expect((await readTaxonomy([swedish(`taxonomies/${name}`)])).children()).toHaveLength(roots);
  });
});
