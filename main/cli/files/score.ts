import { readConlleval } from "../../formats/conlleval.ts";
import { UserError } from "../../text/user-error.ts";
import type { Stream } from "../../workflows/batches.ts";
import { DEFAULT_CHUNKER } from "../../workflows/bundled.ts";
import {
  answeredBy,
  compare as compareCases,
  evaluate,
  widenedBy,
  type Case,
} from "../../workflows/evaluate.ts";
import { loadModel } from "../../workflows/model-files.ts";
import { predictionsFor } from "../../workflows/pairing.ts";
import type { InputOptions, MachineOptions, ScoringOptions } from "../options.ts";
import { printComparison, printEvaluation, scoringOf } from "../results.ts";
import { isAnnotated, read } from "./notes.ts";

interface Options extends InputOptions, MachineOptions, ScoringOptions {
  model?: string[];
  predicted?: string[];
  predictedFrom?: string;
}

async function* goldCases(path: string, options: Options): AsyncGenerator<Case> {
  const notes = read([path], { ...options, gold: true, column: "gold" });
  if (!options.predicted) {
    for await (const { text, spans } of notes) if (spans) yield { text, gold: spans, answers: [] };
    return;
  }
  const gold = (await Array.fromAsync(notes)).filter(isAnnotated);
  const layers = [];
  for (const file of options.predicted) {
    const predicted = read([file], {
      ...options,
      from: options.predictedFrom,
      column: "predicted",
    });
    layers.push(predictionsFor(gold, (await Array.fromAsync(predicted)).filter(isAnnotated)));
  }
  for (const [i, { text, spans }] of gold.entries()) {
    yield { text, gold: spans, answers: layers.map((layer) => ({ spans: layer[i] })) };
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

/** The files of predictions, then the models: the order of each case's answers. */
function systemsOf({ predicted = [], model = [] }: Options): string[] {
  return [...predicted, ...model];
}

function casesOf(path: string, options: Options): Stream<Case> {
  const { mode, model = [], predicted, chunker = DEFAULT_CHUNKER } = options;
  if (mode === "classification" && (predicted || model.length === 0)) {
    throw new UserError(
      "no-model",
      "--mode classification asks a model about the gold's ranges, so it needs --model.",
    );
  }
  let cases =
    systemsOf(options).length === 0 ? pairedCases(path, options) : goldCases(path, options);
  if (mode === "adjusted") cases = widenedBy(cases, loadModel(chunker), options);
  for (const name of model) cases = answeredBy(cases, loadModel(name), mode, options);
  return cases;
}

export async function score(gold: string, options: Options): Promise<void> {
  if (systemsOf(options).length > 1) {
    throw new UserError(
      "bad-option",
      "Give one --model or one --predicted. To score two, use `compare`.",
    );
  }
  await printEvaluation(await evaluate(casesOf(gold, options), scoringOf(options)), options);
}

export async function compare(gold: string, options: Options): Promise<void> {
  const names = systemsOf(options);
  if (names.length !== 2)
    throw new UserError("bad-option", "Give two to compare, each with --model or --predicted.");
  await printComparison(
    await compareCases(casesOf(gold, options), scoringOf(options)),
    names,
    options,
  );
}
