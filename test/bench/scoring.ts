import { existsSync } from "node:fs";
import { trainModel } from "../../main/recipes/train.ts";
import type { Case } from "../../main/scoring/cases.ts";
import { flatten } from "../../main/text/spans.ts";
import { answeredBy, evaluate } from "../../main/workflows/evaluate.ts";
import { askAllPeers, askPeers } from "../oracles/peers.ts";
import { gapsToPeers, gapToSeqeval } from "../scoring/agreement.ts";
import { coverage, generatedCases, isOneToOne, STRICT } from "../scoring/simulation.ts";
import { corpus, notesIn } from "./corpora.ts";
import { printTable } from "./tables.ts";

const REAL = {
  "BC5CDR dev": ["bc5cdr/train.jsonl", "bc5cdr/dev.jsonl"],
  "CCKS 2017 test": ["ccks2017/train.jsonl", "ccks2017/test.jsonl"],
};
const MACHINE = { threads: 1, device: "cpu" } as const;
const STUDIES = 500;

const rounded = (gap: number): string => (gap === 0 ? "0" : gap.toExponential(0));

async function speed(): Promise<void> {
  const cases = generatedCases(100_000, 1);
  const began = performance.now();
  const trial = { gold: { name: "gold" }, systems: [{ name: "model" }], cases };
  const [table] = (await evaluate(trial, STRICT)).systems[0].modes;
  const seconds = (performance.now() - began) / 1000;
  const { seqeval } = askPeers({ seqeval: cases });
  printTable(
    `100,000 notes with ${table.total.gold.toLocaleString("en")} gold spans, in memory`,
    ["Scorer", "Seconds", "Times as fast", "Largest difference"],
    [
      ["seqeval, from tags: strict scores", seqeval.seconds.toFixed(1), 1, ""],
      [
        "Chartmark, from spans: three modes with intervals, and errors",
        seconds.toFixed(2),
        (seqeval.seconds / seconds).toFixed(1),
        rounded(gapToSeqeval(table, seqeval)),
      ],
    ],
  );
}

/** As tagged by two dictionaries: one of all the training notes, and one of half. */
async function realCases(paths: string[]): Promise<Case[]> {
  const [training, held] = await Array.fromAsync(paths, (path) => notesIn(corpus(path)));
  // Tags cannot hold spans that overlap.
  let cases = held.map(({ text, spans }): Case => ({ text, gold: flatten(spans), answers: [] }));
  for (const gold of [training, training.filter((_, i) => i % 2)]) {
    const data = { gold, dev: [], terms: [], unlabelled: [] };
    const model = await trainModel("dictionary", data, {}, { ...MACHINE, seed: 1, report() {} });
    cases = await Array.fromAsync(answeredBy(cases, model, MACHINE));
  }
  return cases.filter(({ answers }) => answers.every(({ trained }) => !trained));
}

async function equality(): Promise<void> {
  const sets: [string, Case[]][] = [["Generated", generatedCases(2000, 2)]];
  for (const [name, paths] of existsSync(corpus("")) ? Object.entries(REAL) : []) {
    sets.push([name, await realCases(paths)]);
  }
  printTable(
    "Largest difference from other scorers",
    ["Data", "Notes (one to one)", "seqeval", "nervaluate", "SciPy's W and p", "SciPy's interval"],
    sets.map(([name, cases]) => [
      name,
      `${cases.length} (${cases.filter(isOneToOne).length})`,
      ...Object.values(gapsToPeers(cases, askAllPeers(cases))).map(rounded),
    ]),
  );
}

function simulation(): void {
  const runs: [string, Record<string, number>][] = [
    ["15", coverage(15, STUDIES)],
    ["50", coverage(50, STUDIES)],
    ["200", coverage(200, STUDIES)],
    ["50, with their ids removed", coverage(50, STUDIES, false)],
  ];
  const figures = Object.keys(runs[1][1]);
  printTable(
    `How often the 95% intervals hold the truth, in ${STUDIES} simulated studies`,
    ["Patients", ...figures],
    runs.map(([name, held]) => [name, ...figures.map((key) => `${(100 * held[key]).toFixed(1)}%`)]),
  );
}

export async function scoring(): Promise<void> {
  await speed();
  await equality();
  simulation();
}
