import { fingerprintParts } from "../learning/fingerprints.ts";
import { MODEL_FORMAT, type Model } from "../learning/model-file.ts";
import type { LossPoint, TrainingData, TrainingRun } from "../learning/training.ts";
import { mentionOf } from "../scoring/cases.ts";
import { UserError } from "../text/user-error.ts";
import { checkDevice, recipeNamed, settingsOf } from "./table.ts";
import { withTeaching } from "./teaching.ts";

export async function trainModel(
  recipe: string,
  given: TrainingData,
  givenSettings: Record<string, unknown>,
  run: TrainingRun,
): Promise<Model> {
  const settings = settingsOf(recipe, givenSettings);
  checkDevice(recipe, run.device);
  if (given.base && !recipeNamed(recipe).large) {
    throw new UserError("bad-option", "Only the recipe transformer starts from a base model.");
  }
  const curve: LossPoint[] = [];
  const report: TrainingRun["report"] = (progress) => {
    if (progress.point) curve.push(progress.point);
    run.report(progress);
  };
  const code = await recipeNamed(recipe).code();
  const { data, taught, rest } = await withTeaching(given, { ...run, report });
  const trained = await code.train(data, settings, rest);
  const forebears = [given.base, given.teacher].filter((model) => model !== undefined);
  const labelled = [...data.gold, ...data.dev].map((note) => note.text);
  const mentions = [
    ...data.gold.flatMap(({ text, spans }) => spans.map((span) => mentionOf(text, span))),
    ...data.terms.map(({ term }) => term),
  ];
  return {
    card: {
      format: MODEL_FORMAT,
      recipe,
      categories: trained.categories,
      settings: { ...(trained.settings ?? settings) },
      seed: run.seed,
      device: trained.device ?? { provider: "cpu" },
      trainedOn: {
        notes: given.gold.length,
        spans: given.gold.reduce((sum, note) => sum + note.spans.length, 0),
        terms: data.terms.length,
        unlabelled: given.unlabelled.length,
        ...(given.teacher && { taught }),
      },
      curve,
    },
    parts: { ...trained.parts, ...fingerprintParts(labelled, mentions, forebears) },
  };
}

/** About how many seconds training will take on the CPU, if the recipe can tell. */
export async function trainingSeconds(
  recipe: string,
  data: TrainingData,
  givenSettings: Record<string, unknown>,
  threads: number,
): Promise<number | undefined> {
  const { estimate } = await recipeNamed(recipe).code();
  // What a teacher will find is not known yet.
  return data.teacher ? undefined : estimate?.(data, settingsOf(recipe, givenSettings), threads);
}
