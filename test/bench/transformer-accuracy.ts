import { readFileSync } from "node:fs";
import { fingerprint } from "../../main/learning/fingerprints.ts";
import { corpus, NCBI, notesIn } from "./corpora.ts";
import { chartmark, inLane, once, SEEDS, train, type Trained } from "./runs.ts";
import { mean, printTable, seconds, three } from "./tables.ts";
import { BASE, DEV, download, jsonl, written } from "./transformer-runs.ts";

/** BC5CDR's abstracts without their labels, less any that NCBI-disease tunes or tests on. */
async function unlabelledFile(): Promise<string> {
  const [cdr, held] = await Array.fromAsync(
    [
      [corpus("bc5cdr/train.jsonl"), corpus("bc5cdr/dev.jsonl")],
      [DEV, NCBI.test],
    ],
    async (paths) => (await Array.fromAsync(paths, (path) => notesIn(path))).flat(),
  );
  // By their openings, since the two corpora space their punctuation differently.
  const keyOf = (text: string): bigint => fingerprint(text.replaceAll(/\W/g, "").slice(0, 60));
  const known = new Set(held.map(({ text }) => keyOf(text)));
  const texts = cdr.map(({ text }) => text).filter((text) => !known.has(keyOf(text)));
  return written("unlabelled.jsonl", jsonl(texts));
}

interface Scored {
  f1: number;
  cpuSeconds: number;
}

function scored(model: string, ...options: string[]): Promise<Scored> {
  return once(`${model}${options.join("")}.test`, async () => {
    const args = ["--model", model, "--threads", "1", "--device", "cpu", "--json", ...options];
    const { stdout, cpuSeconds } = await chartmark("score", NCBI.test, ...args);
    return { f1: (JSON.parse(stdout) as { total: Scored }).total.f1, cpuSeconds };
  });
}

function fast(name: string, args: string[]): Promise<Trained[]> {
  return Promise.all(
    SEEDS.map((seed) =>
      inLane(() => train(["transformer", name, seed], [...args, "--seed", `${seed}`])),
    ),
  );
}

const SCORED = ["Model", "Test F1", "By seed", "Training, CPU", "Loading and scoring, CPU"];

async function scoredRow(name: string, runs: Trained[], ...options: string[]): Promise<string[]> {
  const all = await Array.fromAsync(runs, ({ model }) => scored(model, ...options));
  const f1s = all.map(({ f1 }) => f1);
  const training = `${seconds(runs[0].cpuSeconds)}, ${Math.round(runs[0].megabytes)} MB`;
  return [
    name,
    three(mean(f1s)),
    f1s.map(three).join(", "),
    training,
    `${all[0].cpuSeconds.toFixed(1)} s`,
  ];
}

/** As in a hospital, where the unlabelled notes are of the same kind as the few that are labelled. */
export async function distilling(): Promise<void> {
  const lines = readFileSync(NCBI.labels[0], "utf8").trim().split("\n");
  const isLabelled = (_: unknown, i: number): boolean => i % 4 === 0;
  const rest = (await notesIn(NCBI.labels[0])).filter((note, i) => !isLabelled(note, i));
  const gold = [written("quarter.jsonl", lines.filter(isLabelled).join("\n"))];
  const unlabelled = [
    ...gold,
    "--unlabelled",
    written("rest.jsonl", jsonl(rest.map(({ text }) => text))),
  ];
  const tuning = [...gold, "--base", await download(BASE), "--set", "epochs=3"];
  const tuned = await train(["transformer", "quarter"], tuning);
  const taught = [...unlabelled, "--teacher", tuned.model];
  printTable("A quarter of NCBI-disease's training set as gold, and the rest unlabelled", SCORED, [
    await scoredRow("bert-base-cased, three passes", [tuned]),
    await scoredRow(
      "fast, gold and the rest tagged by BERT",
      await fast("quarter-student", taught),
    ),
    await scoredRow("fast, gold and the rest untagged", await fast("quarter-text", unlabelled)),
    await scoredRow("fast, gold alone", await fast("quarter-gold", gold)),
  ]);
}

export async function transformerAccuracy(): Promise<void> {
  const gold = NCBI.labels;
  const tuning = [...gold, "--base", await download(BASE), "--set", "epochs=2"];
  const tuned = await train(["transformer", NCBI.name], tuning);
  const unlabelled = [...gold, "--unlabelled", await unlabelledFile()];
  const taught = [...unlabelled, "--teacher", tuned.model];
  printTable("NCBI-disease, on one core", SCORED, [
    await scoredRow("bert-base-cased, two passes", [tuned]),
    await scoredRow("The same in int8", [tuned], "--int8"),
    await scoredRow("fast, gold and BC5CDR's text tagged by BERT", await fast("student", taught)),
    await scoredRow("fast, gold and that text untagged", await fast("text", unlabelled)),
    await scoredRow("fast, gold alone", await fast("gold", gold)),
  ]);
}
