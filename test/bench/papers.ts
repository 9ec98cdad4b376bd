import { readFileSync, writeFileSync } from "node:fs";
import { readWord2Vec } from "../../main/formats/word2vec.ts";
import { nearestNeighbours } from "../../main/learning/embeddings.ts";
import type { Score, Scores } from "../../main/scoring/scores.ts";
import { wilcoxon } from "../../main/scoring/wilcoxon.ts";
import { CCKS, corpus, FIRST_UNSEEN, SWEDISH, YIDU, type Task } from "./corpora.ts";
import {
  chartmark,
  fileFor,
  inLane,
  once,
  SEEDS,
  test,
  train,
  trainPeer,
  type Tested,
} from "./runs.ts";
import { mean, printTable, seconds, three } from "./tables.ts";

const ratios = ({ precision, recall, f1 }: Score): string[] => [precision, recall, f1].map(three);

/** Almgren et al., tables 3 and 4. */
export async function swedish(): Promise<void> {
  const unseen = fileFor("1177-unseen.jsonl");
  writeFileSync(
    unseen,
    readFileSync(SWEDISH.test, "utf8").split("\n").slice(FIRST_UNSEEN).join("\n"),
  );
  const score = async (path: string, model: string, mode: string[]): Promise<Scores> =>
    JSON.parse(
      (await chartmark("score", path, "--model", model, "--json", ...mode)).stdout,
    ) as Scores;
  const rows: string[][] = [];
  const systems: [recipe: string, name: string, mode: string[]][] = [
    ["dictionary", "dictionary", []],
    ["bow", "bow", []],
    ["bow", "bow, adjusted", ["--mode", "adjusted"]],
    ["char-bilstm", "char-bilstm", []],
    ["char-bilstm", "char-bilstm, classification only", ["--mode", "classification"]],
  ];
  for (const [recipe, name, mode] of systems) {
    const text = recipe === "dictionary" ? [] : SWEDISH.unlabelled;
    const trained = await train(
      [recipe, SWEDISH.name],
      ["--recipe", recipe, ...SWEDISH.labels, ...text],
      2,
    );
    const [all, rest] = [
      await score(SWEDISH.test, trained.model, mode),
      await score(unseen, trained.model, mode),
    ];
    const categories = ["disorder", "drug", "body"].map((category) =>
      three(all.categories[category].f1),
    );
    rows.push([
      name,
      ...ratios(all.total),
      three(rest.total.f1),
      ...categories,
      seconds(trained.seconds),
    ]);
  }
  const header = ["System", "P", "R", "F1", "F1, last 233", "disorder", "drug", "body", "Training"];
  printTable("1177-dev, with no human labels", header, rows);
}

async function embeddings(): Promise<{ path: string; seconds: number }> {
  const path = fileFor("embeddings.txt");
  const text = corpus("chinese-unlabelled/clinical.txt");
  const learn = [
    "embeddings",
    "train",
    text,
    "--lines",
    "--threads",
    "1",
    "--force",
    "--out",
    path,
  ];
  return once(path, async () => ({ path, seconds: (await chartmark(...learn)).seconds }));
}

const SYSTEMS = ["crf", "dnn", "dnn + embeddings"];

async function threeSystems(task: Task, vectors: Promise<{ path: string }>): Promise<() => void> {
  const run = async (system: string, seed: number): Promise<Tested> => {
    const start = system === SYSTEMS[2] ? ["--embeddings", (await vectors).path] : [];
    const args = [
      ...task.labels,
      "--recipe",
      system.split(" ")[0],
      "--seed",
      String(seed),
      ...start,
    ];
    return inLane(async () => test((await train([system, task.name, seed], args)).model, task));
  };
  const suite = inLane(() => trainPeer("crfsuite", task));
  const results = await Promise.all(
    SYSTEMS.map((system) => Promise.all(SEEDS.map((seed) => run(system, seed)))),
  );
  const { f1: suiteF1 } = await suite;
  const categories = Object.keys(results[0][0].scores.categories);
  const rows = results.map((runs, i) => [
    SYSTEMS[i],
    ...(["precision", "recall", "f1"] as const).map((key) =>
      three(mean(runs.map(({ scores }) => scores.total[key]))),
    ),
    runs.map(({ scores }) => three(scores.total.f1)).join(", "),
    ...categories.map((category) =>
      three(mean(runs.map(({ scores }) => scores.categories[category].f1))),
    ),
  ]);
  const suiteRow = ["CRFsuite", "", "", three(suiteF1), "", ...categories.map(() => "")];
  const byNote = results.map((runs) =>
    runs[0].noteF1s.map((_, note) => mean(runs.map((run) => run.noteF1s[note]))),
  );
  const tests = [
    [1, 0],
    [2, 1],
    [2, 0],
  ].map(([a, b]) => [
    `${SYSTEMS[a]} against ${SYSTEMS[b]}`,
    (mean(byNote[a]) - mean(byNote[b])).toFixed(4),
    wilcoxon(byNote[a], byNote[b]).p.toPrecision(2),
    SEEDS.map((_, k) =>
      wilcoxon(results[a][k].noteF1s, results[b][k].noteF1s).p.toPrecision(2),
    ).join(", "),
  ]);
  return () => {
    printTable(
      `${task.name}, mean of three seeds`,
      ["System", "P", "R", "F1", "F1 by seed", ...categories],
      [...rows, suiteRow],
    );
    printTable(
      `${task.name}, Wilcoxon test on F1 per note`,
      ["Pair", "Mean difference", "p", "p by seed"],
      tests,
    );
  };
}

/** Wu et al., tables 2 to 4. */
export async function chinese(): Promise<void> {
  const vectors = inLane(embeddings);
  for (const print of await Promise.all([CCKS, YIDU].map((task) => threeSystems(task, vectors))))
    print();
  const learned = await vectors;
  const table = await readWord2Vec(learned.path);
  const rows = ["一", "左", "肢", "喉"].map((token) => [
    token,
    nearestNeighbours(table, token)
      .map((near) => near.token)
      .join(" "),
  ]);
  printTable(
    `Embeddings from 10 MB, in ${seconds(learned.seconds)} on one core`,
    ["Token", "Nearest"],
    rows,
  );
}
