import { readConlleval } from "../../formats/conlleval.ts";
import { trainedOn } from "../../learning/fingerprints.ts";
import { defaultRecipe, settingsOf } from "../../recipes/table.ts";
import type { Case } from "../../scoring/cases.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import { UserError } from "../../text/user-error.ts";
import { DEFAULT_CHUNKER } from "../../workflows/bundled.ts";
import { crossValidate as predictByFolds } from "../../workflows/cross-validation.ts";
import {
  answeredBy,
  classifiedBy,
  evaluate,
  systemOf,
  widenedBy,
} from "../../workflows/evaluate.ts";
import type { Trial } from "../../workflows/evaluate.ts";
import { loadModel, loadRunnable } from "../../workflows/model-files.ts";
import { readPredictions } from "../../workflows/pairing.ts";
import type { InputOptions } from "../input-options.ts";
import type { FoldOptions, MachineOptions, ScoringOptions } from "../options.ts";
import { tell } from "../output.ts";
import { progressLine } from "../progress.ts";
import { checkReports } from "../reports.ts";
import { printEvaluation, scoringOf } from "../scores.ts";
import { isAnnotated, read } from "./notes.ts";

interface Options extends InputOptions, MachineOptions, ScoringOptions {
  model?: string[];
  predicted?: string[];
  predictedFrom?: string;
  int8?: boolean;
}

async function* goldNotes(path: string, options: Options): AsyncGenerator<AnnotatedNote> {
  for await (const note of read([path], { ...options, gold: true, column: "gold" })) {
    if (isAnnotated(note)) yield note;
  }
}

async function* goldCases(path: string, options: Options): AsyncGenerator<Case> {
  const { predicted, predictedFrom: from, encoding, unit, lines } = options;
  const notes = goldNotes(path, options);
  const gold = predicted && (await Array.fromAsync(notes));
  const layers = await Array.fromAsync(predicted ?? [], (file) =>
    readPredictions(gold!, file, {
      from,
      gold: options.from?.toLowerCase() === "brackets",
      encoding,
      unit,
      lines,
      warn: ({ message }) => tell(message),
    }),
  );
  let i = 0;
  for await (const { text, meta, spans } of gold ?? notes) {
    yield { text, meta, gold: spans, answers: layers.map((layer) => ({ spans: layer[i] })) };
    i++;
  }
}

async function* pairedCases(path: string, { encoding, unit }: Options): AsyncGenerator<Case> {
  try {
    for await (const { text, spans, predicted } of readConlleval(path, { encoding, unit })) {
      yield { text, gold: spans, answers: [{ spans: predicted }] };
    }
  } catch (error) {
    if (!(error instanceof UserError) || error.code !== "bad-file") throw error;
    throw new UserError(
      error.code,
      `${error.message} To score other gold, give --model or --predicted.`,
    );
  }
}

/** Adds the models to those that the cases have answers from, and prints the scores of all. */
async function run({ gold, systems, cases }: Trial, options: Options): Promise<void> {
  const { mode, model: names = [], predicted = [], chunker = DEFAULT_CHUNKER, report } = options;
  const canClassify = systems.length === 0;
  if (mode === "classification" && !canClassify) {
    const message =
      "--mode classification asks a model about the gold's ranges, so it needs --model.";
    throw new UserError("no-model", message);
  }
  await checkReports(options, [gold.name, ...predicted, ...names]);
  if (mode === "adjusted") cases = widenedBy(cases, loadModel(chunker), options);
  const models = names.map((name, i) => {
    const { model, made } = loadRunnable(name, options.int8);
    cases = answeredBy(cases, model, options);
    if (canClassify && (report || mode === "classification")) {
      cases = classifiedBy(cases, model, i, options);
    }
    return systemOf({ name, ...made }, model);
  });
  const trial = { gold, systems: [...systems, ...models], cases };
  await printEvaluation(await evaluate(trial, scoringOf(options)), options);
}

function trialOf(name: string, options: Options): Trial {
  const { predicted = [], model } = options;
  if (predicted.length === 0 && !model) {
    return { gold: { name }, systems: [{ name }], cases: pairedCases(name, options) };
  }
  const systems = predicted.map((file) => ({ name: file }));
  return { gold: { name }, systems, cases: goldCases(name, options) };
}

function countOf({ predicted = [], model = [] }: Options): number {
  return predicted.length + model.length;
}

export async function score(gold: string, options: Options): Promise<void> {
  if (countOf(options) > 1) {
    const message = "Give one --model or one --predicted. To score two, use `compare`.";
    throw new UserError("bad-option", message);
  }
  await run(trialOf(gold, options), options);
}

export async function compare(gold: string, options: Options): Promise<void> {
  if (countOf(options) !== 2)
    throw new UserError("bad-option", "Give two to compare, each with --model or --predicted.");
  await run(trialOf(gold, options), options);
}

export async function crossValidate(
  name: string,
  options: InputOptions & FoldOptions & { base?: string },
): Promise<void> {
  const { recipe = defaultRecipe(options.base), set: settings = {}, folds } = options;
  settingsOf(recipe, settings);
  const base = options.base ? loadModel(options.base) : undefined;
  const isTrained = base && trainedOn(base);
  async function* cases(): AsyncGenerator<Case> {
    const notes = await Array.fromAsync(goldNotes(name, options));
    const predicted = await predictByFolds(
      notes,
      { ...options, recipe, settings },
      progressLine(),
      base,
    );
    for (const [i, { text, meta, spans }] of notes.entries()) {
      yield {
        text,
        meta,
        gold: spans,
        answers: [{ spans: predicted[i], trained: isTrained?.(text) ?? false }],
      };
    }
  }
  await run({ gold: { name }, systems: [{ name: recipe, folds }], cases: cases() }, options);
}
