import { CCKS, CDR, FIRST_UNSEEN, NCBI, notesIn, SWEDISH, YIDU, type Task } from "./corpora.ts";
import { inLane, SEEDS, test, train, trainPeer, type Trained } from "./runs.ts";
import { mean, printTable, seconds, three } from "./tables.ts";
import { matchStrict } from "../../main/scoring/matching.ts";

export function trainFast(task: Task, seed: number): Promise<Trained> {
  return train(
    ["fast", task.name, seed],
    [...task.labels, ...task.unlabelled, "--seed", String(seed)],
  );
}

/** The mean gap between confidence and precision, over ten bins of confidence. */
async function calibrationError(task: Task, model: string): Promise<number> {
  const [gold, found] = [await notesIn(task.test), await notesIn(`${model}.jsonl`)];
  const gaps = new Float64Array(11);
  found.forEach(({ spans }, i) => {
    const right = new Set(matchStrict(gold[i].spans, spans).correct.map((pair) => pair.predicted));
    for (const span of spans)
      gaps[Math.floor(10 * span.confidence!)] += span.confidence! - Number(right.has(span));
  });
  return (
    gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / found.flatMap((note) => note.spans).length
  );
}

async function row(task: Task, first = 0): Promise<string[]> {
  const runs = await Promise.all(
    SEEDS.map((seed) =>
      inLane(async () => {
        const trained = await trainFast(task, seed);
        const { scores } = await test(trained.model, task, first);
        return {
          ...trained,
          f1: scores.total.f1,
          error: await calibrationError(task, trained.model),
        };
      }),
    ),
  );
  return [
    first ? `${task.name}, last 233` : task.name,
    mean(runs.map((run) => run.f1)).toFixed(4),
    runs.map((run) => three(run.f1)).join(", "),
    three(mean(runs.map((run) => run.error))),
    seconds(Math.max(...runs.map((run) => run.cpuSeconds))),
    `${Math.round(Math.max(...runs.map((run) => run.megabytes)))} MB`,
  ];
}

export async function accuracy(): Promise<void> {
  const rows = await Promise.all([CCKS, YIDU, NCBI, CDR, SWEDISH].map((task) => row(task)));
  const header = ["Corpus", "F1", "By seed", "Calibration error", "Training, one core", "Memory"];
  printTable("fast, mean of three seeds", header, [...rows, await row(SWEDISH, FIRST_UNSEEN)]);
}

/** spaCy takes many minutes a corpus, so it gets one of each script. */
const SPACY_TASKS = [CCKS, NCBI];

export async function spacy(): Promise<void> {
  const peers = await Promise.all(
    SPACY_TASKS.map((task) => inLane(() => trainPeer("spacy", task))),
  );
  const rows = SPACY_TASKS.map((task, i) =>
    inLane(async () => {
      const ours = await train(["short", task.name], [...task.labels, "--set", "epochs=3"]);
      const { f1, seconds: total, bestEpochSeconds: best } = peers[i];
      const own = [three((await test(ours.model, task)).scores.total.f1), seconds(ours.cpuSeconds)];
      return [
        task.name,
        three(f1),
        seconds(best!),
        seconds(total),
        ...own,
        `1/${(best! / ours.cpuSeconds).toFixed(1)}`,
      ];
    }),
  );
  const header = [
    "Corpus",
    "spaCy F1",
    "To its best epoch",
    "In all",
    "fast F1, 3 epochs",
    "Time",
    "Share",
  ];
  printTable("Training on gold alone, one core", header, await Promise.all(rows));
}
