import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../main/learning/root.ts";
import { noteF1, Tally, type Scores } from "../../main/scoring/scores.ts";
import type { Span } from "../../main/text/note.ts";
import type { Task } from "./corpora.ts";

export const FOLDER = join(ROOT, "test-results", "bench");
export const CLI = join(ROOT, "dist", "main", "cli", "main.js");
export const SEEDS = [1, 2, 3];

const execute = promisify(execFile);
const OUTPUT = { maxBuffer: 2 ** 30 };
/** Makes a process of ours say last what it used. */
export const METER = `--import=data:text/javascript,process.on("exit",()=>{if(process.getBuiltinModule("worker_threads").isMainThread)console.error(JSON.stringify(process.resourceUsage()))})`;

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

export function costIn(stderr: string, started: number): Cost {
  const usage = JSON.parse(stderr.trim().split("\n").at(-1)!) as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}

export async function chartmark(...args: string[]): Promise<Cost & { stdout: string }> {
  const started = performance.now();
  const { stdout, stderr } = await execute(process.execPath, [METER, CLI, ...args], OUTPUT);
  return { stdout, ...costIn(stderr, started) };
}

export async function peer<Result>(...args: string[]): Promise<Result> {
  const threads = args[0] === "bilstm" ? args[1] : "1";
  const env = { ...process.env, OMP_NUM_THREADS: threads, OPENBLAS_NUM_THREADS: threads };
  const script = join(import.meta.dirname, "peers.py");
  const { stdout } = await execute(process.env.CHARTMARK_PYTHON ?? "python3", [script, ...args], {
    env,
  });
  return JSON.parse(stdout) as Result;
}

export const fileFor = (...name: (string | number)[]): string =>
  join(FOLDER, name.join("-").replaceAll(" ", "-"));

/** A long job's result is kept, so that `--resume` can go on after an interruption. */
export async function once<Result>(path: string, job: () => Promise<Result>): Promise<Result> {
  if (!existsSync(`${path}.json`)) writeFileSync(`${path}.json`, JSON.stringify(await job()));
  return JSON.parse(readFileSync(`${path}.json`, "utf8")) as Result;
}

let free = Math.min(2, availableParallelism());
const waiting: (() => void)[] = [];

/** Runs one-core jobs, two at a time. */
export async function inLane<Result>(job: () => Promise<Result>): Promise<Result> {
  if (free-- <= 0) await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await job();
  } finally {
    free++;
    waiting.shift()?.();
  }
}

export interface Trained extends Cost {
  model: string;
}

export function train(name: (string | number)[], args: string[], threads = 1): Promise<Trained> {
  const model = `${fileFor(...name)}.cmodel`;
  return once(model, async () => {
    const machine = ["--threads", String(threads), "--device", "cpu"];
    const { stdout: _, ...cost } = await chartmark(
      "train",
      ...args,
      ...machine,
      "--force",
      "--out",
      model,
    );
    return { ...cost, model };
  });
}

/** As the file has them, which is how the peers read it: our reader would trim gold that ends in a space. */
function spansIn(path: string): Span[][] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const notes = lines.map((line) => JSON.parse(line) as { label: [number, number, string][] });
  return notes.map(({ label }) =>
    label.map(([start, end, category]) => ({ start, end, category })),
  );
}

export interface Tested {
  scores: Scores;
  noteF1s: number[];
}

/** Strict scores on every test note from `first` on, as the peers are scored. */
export async function test(model: string, task: Task, first = 0): Promise<Tested> {
  const path = `${model}.jsonl`;
  writeFileSync(
    path,
    (await chartmark("tag", task.test, "--model", model, "--threads", "1")).stdout,
  );
  const [gold, found] = [spansIn(task.test), spansIn(path)];
  const tally = new Tally();
  const noteF1s = gold.slice(first).map((spans, i) => noteF1(tally.add(spans, found[first + i])));
  return { scores: tally.scores(), noteF1s };
}

export interface TrainedPeer {
  model: string;
  f1: number;
  /** Of the CPU. */
  seconds: number;
  bestEpochSeconds?: number;
}

export function trainPeer(name: "crfsuite" | "spacy", task: Task): Promise<TrainedPeer> {
  const model = fileFor(name, task.name);
  return once(model, async () => ({
    ...(await peer<TrainedPeer>("train", name, task.language, model, task.labels[0], task.test)),
    model,
  }));
}
