import { execFileSync, spawn } from "node:child_process";
import { once as event } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text as textOf } from "node:stream/consumers";
import { Random } from "../../main/learning/random.ts";
import { atMost } from "../../main/learning/validation.ts";
import { trainFast } from "./accuracy.ts";
import { CCKS, corpus, NCBI, notesIn, SWEDISH, YIDU, type Task } from "./corpora.ts";
import {
  chartmark,
  CLI,
  costIn,
  fileFor,
  METER,
  peer,
  train,
  trainPeer,
  type TrainedPeer,
} from "./runs.ts";
import { median, printTable, seconds, thousands, times } from "./tables.ts";

const ABSTRACTS = ["bc5cdr/train", "bc5cdr/dev", "ncbi-disease/dev", "ncbi-disease/test"];

/** Notes that the models were not trained on, none of them twice. */
async function textsFor(language: string): Promise<string[]> {
  const files =
    language === "zh"
      ? ["chinese-unlabelled/clinical.txt"]
      : ABSTRACTS.map((name) => `${name}.jsonl`);
  const notes = await Promise.all(files.map((file) => notesIn(corpus(file), true)));
  return new Random(1).shuffle([...new Set(notes.flat().map((note) => note.text))]);
}

/** New notes without end, each of ten sentences from the given ones. */
function* recombined(texts: string[]): Generator<string> {
  const sentences = texts.flatMap((text) => text.split(/(?<=。|\. )/));
  const random = new Random(1);
  for (;;)
    yield Array.from({ length: 10 }, () => sentences[random.below(sentences.length)]).join("");
}

const line = (text: string): string => `${JSON.stringify({ text })}\n`;

function writeNotes(name: string, texts: Iterable<string>, characters: number): string {
  const notes = atMost(
    [...Iterator.from(texts).take(characters / 100)].map((text) => ({ text })),
    characters,
  );
  writeFileSync(fileFor(name), notes.map(({ text }) => line(text)).join(""));
  return fileFor(name);
}

/** The median of three fresh processes. As for the peers, loading the model is not timed. */
function ourSpeed(model: string, notes: string, threads = 1): number {
  const args = [join(import.meta.dirname, "time-tagging.ts"), model, notes, String(threads)];
  return median(
    [1, 2, 3].map(() => Number(execFileSync(process.execPath, args, { encoding: "utf8" }))),
  );
}

async function peerSpeed(name: "crfsuite" | "spacy", task: Task, notes: string): Promise<number> {
  const { model } = await trainPeer(name, task);
  return (await peer<{ charsPerSecond: number }>("speed", name, task.language, model, notes))
    .charsPerSecond;
}

const sampleFor = async ({ language }: Task): Promise<string> =>
  writeNotes(`${language}.jsonl`, await textsFor(language), language === "zh" ? 1e6 : 2e6);

export async function crfSpeed(): Promise<void> {
  const rows = [];
  for (const task of [CCKS, YIDU, NCBI]) {
    const notes = await sampleFor(task);
    const suite: TrainedPeer = await trainPeer("crfsuite", task);
    const ours = await train(
      ["crf-once", task.name],
      [...task.labels, "--recipe", "crf", "--set", "regularisation=0.15"],
    );
    const [speed, theirs] = [ourSpeed(ours.model, notes), await peerSpeed("crfsuite", task, notes)];
    const training = [
      seconds(ours.cpuSeconds),
      seconds(suite.seconds),
      times(suite.seconds / ours.cpuSeconds),
    ];
    rows.push([task.name, ...training, thousands(speed), thousands(theirs), times(speed / theirs)]);
  }
  const header = [
    "Corpus",
    "Training",
    "CRFsuite",
    "Ratio",
    "Tagging, characters/s",
    "CRFsuite",
    "Ratio",
  ];
  printTable("crf on one core, with one regularisation setting", header, rows);
}

export async function bilstmSpeed(): Promise<void> {
  const recipe = "char-bilstm";
  const { model } = await train(
    [recipe, SWEDISH.name],
    ["--recipe", recipe, ...SWEDISH.labels, ...SWEDISH.unlabelled],
    2,
  );
  const passages = (await notesIn(corpus("swedish/unlabelled.txt"), true)).map((note) => note.text);
  const notes = writeNotes("sv.jsonl", recombined(passages), 300_000);
  printTable(
    "char-bilstm from text to spans, one core",
    ["Characters/s"],
    [[thousands(ourSpeed(model, notes))]],
  );
}

export async function fastSpeed(): Promise<void> {
  const [one, two] = [[], []] as string[][][];
  for (const task of [CCKS, YIDU, NCBI]) {
    const { model } = await trainFast(task, 1);
    const notes = await sampleFor(task);
    const [speed, suite] = [ourSpeed(model, notes), await peerSpeed("crfsuite", task, notes)];
    const spacy = task === YIDU ? undefined : await peerSpeed("spacy", task, notes);
    const beside = (theirs?: number): string[] =>
      theirs ? [thousands(theirs), times(speed / theirs)] : ["", ""];
    one.push([task.name, thousands(speed), ...beside(suite), ...beside(spacy)]);
    if (task === YIDU) continue;
    const long = writeNotes(
      "long.jsonl",
      recombined(await textsFor(task.language)),
      task === CCKS ? 12e6 : 40e6,
    );
    const [alone, together] = [ourSpeed(model, long), ourSpeed(model, long, 2)];
    const command = await chartmark("tag", long, "--model", model, "--threads", "2");
    const megabytes = statSync(long).size / 1e6;
    const whole = `${(megabytes / command.seconds).toFixed(1)} MB/s`;
    two.push([task.name, thousands(alone), thousands(together), times(together / alone), whole]);
  }
  printTable(
    "fast, characters a second from text to spans, one core",
    ["Model", "fast", "CRFsuite", "Ratio", "spaCy", "Ratio"],
    one,
  );
  printTable(
    "fast on a long job",
    ["Model", "One core", "Two cores", "Ratio", "`chartmark tag`"],
    two,
  );
}

/** With the largest bundled model, on the default number of threads. */
export async function streaming(): Promise<void> {
  const started = performance.now();
  const child = spawn(process.execPath, [METER, CLI, "tag", "-", "--model", "swedish"], {
    stdio: ["pipe", "ignore", "pipe"],
  });
  const lines = recombined(await textsFor("en")).map(line);
  function* gigabyte(): Generator<string> {
    for (let sent = 0; sent < 1e9;) {
      const batch = Array.from({ length: 100 }, () => lines.next().value).join("");
      sent += batch.length;
      yield batch;
    }
  }
  Readable.from(gigabyte()).pipe(child.stdin);
  const [stderr, [status]] = await Promise.all([textOf(child.stderr), event(child, "exit")]);
  if (status !== 0) throw new Error(stderr);
  const cost = costIn(stderr, started);
  printTable(
    "`chartmark tag -` on 1 GB of English notes",
    ["Time", "Memory"],
    [[seconds(cost.seconds), `${Math.round(cost.megabytes)} MB`]],
  );
}
