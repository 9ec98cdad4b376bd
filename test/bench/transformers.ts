import { rmSync } from "node:fs";
import { openClassifier } from "../../main/recipes/transformer/classifier.ts";
import { contentsOf, readerOf } from "../../main/recipes/transformer/contents.ts";
import { loadModel } from "../../main/workflows/model-files.ts";
import { notesIn } from "./corpora.ts";
import { chartmark, fileFor, once } from "./runs.ts";
import { printTable, thousands, times } from "./tables.ts";
import { BASE, DEV, download, jsonl, printed, python, written } from "./transformer-runs.ts";

const TAGGER = "dslim/bert-base-NER";
const ARCHITECTURES = [
  [BASE, "safetensors"],
  ["distilbert/distilbert-base-uncased", "safetensors"],
  ["FacebookAI/roberta-base", "safetensors"],
  ["FacebookAI/xlm-roberta-base", "safetensors"],
  ["KB/bert-base-swedish-cased", "safetensors"],
  ["google-bert/bert-base-chinese", "safetensors"],
  ["distilbert/distilbert-base-uncased", "onnx"],
];

// Synthetic.
const SENTENCES = [
  "Anna Åström 😀 was moved from Sahlgrenska in Göteborg to Örebro on Monday.",
  "Dr. Björn Näslund of the Karolinska Institute wrote: ångest, feber 👩‍⚕️ och hosta.",
  "Her Swedish cousin, John O'Neill, flew from New York to Malmö for Pfizer.",
];
const HAN = "Mr. Wang Wei came from 北京 with 发热 and 咳嗽, and was seen in Shanghai.";
const LONG = Array.from({ length: 30 }, (_, i) => `Day ${i + 1}: ${SENTENCES[i % 3]}`).join("\n");
const TEXTS = [...SENTENCES, HAN, LONG];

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
