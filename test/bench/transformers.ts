import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { fingerprint } from "../../main/learning/fingerprints.ts";
import { openClassifier } from "../../main/recipes/transformer/classifier.ts";
import { contentsOf, readerOf } from "../../main/recipes/transformer/contents.ts";
import { loadModel } from "../../main/workflows/model-files.ts";
import { corpus, NCBI, notesIn } from "./corpora.ts";
import { chartmark, fileFor, inLane, once, SEEDS, train, type Trained } from "./runs.ts";
import { mean, printTable, seconds, thousands, three, times } from "./tables.ts";

const TAGGER = "dslim/bert-base-NER";
const BASE = "google-bert/bert-base-cased";
const ARCHITECTURES = [
  [BASE, "safetensors"],
  ["distilbert/distilbert-base-uncased", "safetensors"],
  ["FacebookAI/roberta-base", "safetensors"],
  ["FacebookAI/xlm-roberta-base", "safetensors"],
  ["KB/bert-base-swedish-cased", "safetensors"],
  ["google-bert/bert-base-chinese", "safetensors"],
  ["distilbert/distilbert-base-uncased", "onnx"],
];
const DEV = corpus("ncbi-disease/dev.jsonl");

// Synthetic.
const SENTENCES = [
  "Anna Åström 😀 was moved from Sahlgrenska in Göteborg to Örebro on Monday.",
  "Dr. Björn Näslund of the Karolinska Institute wrote: ångest, feber 👩‍⚕️ och hosta.",
  "Her Swedish cousin, John O'Neill, flew from New York to Malmö for Pfizer.",
];
const HAN = "Mr. Wang Wei came from 北京 with 发热 and 咳嗽, and was seen in Shanghai.";
const LONG = Array.from({ length: 30 }, (_, i) => `Day ${i + 1}: ${SENTENCES[i % 3]}`).join("\n");
const TEXTS = [...SENTENCES, HAN, LONG];

async function printed<Result>(program: string, script: string, args: string[]): Promise<Result> {
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const path = join(import.meta.dirname, script);
  const { stdout } = await promisify(execFile)(program, [path, ...args], { env });
  return JSON.parse(stdout.trim().split("\n").at(-1)!) as Result;
}

const python = <Result>(...args: string[]): Promise<Result> =>
  printed(process.env.CHARTMARK_PYTHON ?? "python3", "transformer_peers.py", args);

async function download(name: string): Promise<string> {
  const folder = await python<string | null>("download", name);
  if (!folder) throw new Error(`${name} could not be downloaded.`);
  return folder;
}

function written(name: string, content: string): string {
  writeFileSync(fileFor("transformer", name), content);
  return fileFor("transformer", name);
}

const jsonl = (texts: string[]): string =>
  texts.map((text) => `${JSON.stringify({ text })}\n`).join("");

async function logitsRow(name: string, form: string, texts: string): Promise<string[]> {
  const base = await python<string | null>("download", name);
  if (!base) return [name, form, "could not be downloaded", ""];
  const folder = fileFor("transformer-folder");
  type Expected = Record<"pieces" | "window" | "logits", number[]>;
  const expected = await python<Expected[]>("logits", base, folder, form, texts);
  const contents = contentsOf(loadModel(folder).parts);
  rmSync(folder, { recursive: true });
  const reader = await readerOf(contents);
  const pieces = await Array.fromAsync(TEXTS, async (text) => (await reader.read(text)).ids.join());
  const { run, close } = await openClassifier(contents, { labels: 5, provider: "cpu", threads: 1 });
  const differences = await Array.fromAsync(expected, async ({ window, logits }) => {
    const [found] = await run([Int32Array.from(window)]);
    return Math.max(...logits.map((logit, i) => Math.abs(logit - found[i])));
  }).finally(close);
  const differing = TEXTS.filter((_, i) => pieces[i] !== expected[i].pieces.join());
  const verdict = differing
    .map((text) => (text === HAN ? "the one with Han" : "another"))
    .join(", ");
  return [name, form, Math.max(...differences).toExponential(1), verdict || "none"];
}

async function spanRows(texts: string): Promise<(string | number)[][]> {
  const folder = await download(TAGGER);
  const expected = await python<unknown[][][]>("spans", folder, texts);
  const notes = written("texts.jsonl", jsonl(TEXTS));
  const { stdout } = await chartmark("tag", notes, "--model", folder, "--threads", "1");
  return stdout
    .trim()
    .split("\n")
    .map((line, i) => {
      const { label } = JSON.parse(line) as { label: unknown[][] };
      const [ours, theirs] = [label, expected[i]].map(
        (spans) => new Set(spans.map((span) => span.slice(0, 3).join())),
      );
      const kind = TEXTS[i] === LONG ? "Past 512 pieces" : TEXTS[i] === HAN ? "Han" : "Emoji, åäö";
      return [kind, ours.size, theirs.size, ours.intersection(theirs).size];
    });
}

export async function transformerParity(): Promise<void> {
  const texts = written("texts.json", JSON.stringify(TEXTS));
  printTable(
    "Logits beside transformers, under a random classifier",
    ["Model", "Weights", "Largest difference", "Texts with other pieces"],
    await Array.fromAsync(ARCHITECTURES, ([name, form]) =>
      once(fileFor("transformer-logits", name.split("/")[1], form), () =>
        logitsRow(name, form, texts),
      ),
    ),
  );
  printTable(
    `Spans from ${TAGGER}`,
    ["Text", "Chartmark", "transformers", "The same"],
    await once(fileFor("transformer-spans"), () => spanRows(texts)),
  );
}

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

export async function transformerAccuracy(): Promise<void> {
  const gold = NCBI.labels;
  const tuning = [...gold, "--base", await download(BASE), "--set", "epochs=2"];
  const tuned = await train(["transformer", NCBI.name], tuning);
  const unlabelled = [...gold, "--unlabelled", await unlabelledFile()];
  const taught = [...unlabelled, "--teacher", tuned.model];
  const fast = (name: string, args: string[]): Promise<Trained[]> =>
    Promise.all(
      SEEDS.map((seed) =>
        inLane(() => train(["transformer", name, seed], [...args, "--seed", `${seed}`])),
      ),
    );
  const row = async (name: string, runs: Trained[], ...options: string[]): Promise<string[]> => {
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
  };
  printTable(
    "NCBI-disease, on one core",
    ["Model", "Test F1", "By seed", "Training, CPU", "Loading and scoring, CPU"],
    [
      await row("bert-base-cased, two passes", [tuned]),
      await row("The same in int8", [tuned], "--int8"),
      await row("fast, gold and BC5CDR's text tagged by BERT", await fast("student", taught)),
      await row("fast, gold and that text untagged", await fast("text", unlabelled)),
      await row("fast, gold alone", await fast("gold", gold)),
    ],
  );
}

type Spent = Record<"seconds" | "megabytes", number>;

export async function transformerSpeed(): Promise<void> {
  const ours = (...args: string[]): Promise<Spent> =>
    printed(process.execPath, "time-transformer.ts", args);
  const [tagger, base] = [await download(TAGGER), await download(BASE)];
  const texts = (await notesIn(DEV)).slice(0, 21).map(({ text }) => text);
  const [path, batches] = [
    written("timed.json", JSON.stringify(texts)),
    fileFor("transformer-batches.json"),
  ];
  const pipeline = await python<Spent>("tag", tagger, path);
  const row = (name: string, own: Spent, peer: Spent): string[] => [
    name,
    ...[own, peer].map(
      (spent) => `${spent.seconds.toFixed(1)} s, ${Math.round(spent.megabytes)} MB`,
    ),
    times(peer.seconds / own.seconds),
  ];
  const characters = thousands(texts.slice(1).join("").length);
  printTable(
    "BERT-base on one core: CPU time and peak memory",
    ["Job", "Chartmark", "transformers, float32", "Speed"],
    [
      row(
        `Tagging ${characters} characters, float32`,
        await ours("float32", tagger, path),
        pipeline,
      ),
      row("The same, int8", await ours("int8", tagger, path), pipeline),
      row(
        "Six steps of fine-tuning",
        await ours("steps", base, batches),
        await python("steps", base, batches),
      ),
    ],
  );
}
