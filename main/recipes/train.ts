import { fingerprintParts } from "../learning/fingerprints.ts";
import { MODEL_FORMAT, type Model } from "../learning/model-file.ts";
import type { LossPoint, TrainingData, TrainingRun } from "../learning/training.ts";
import { mentionOf } from "../scoring/cases.ts";
import { checkDevice, recipeNamed, settingsOf } from "./table.ts";

export async function trainModel(
  recipe: string,
  data: TrainingData,
  givenSettings: Record<string, unknown>,
  run: TrainingRun,
): Promise<Model> {
  const settings = settingsOf(recipe, givenSettings);
  checkDevice(recipe, run.device);
  const curve: LossPoint[] = [];
  const report: TrainingRun["report"] = (progress) => {
    if (progress.point) curve.push(progress.point);
    run.report(progress);
  };
  const code = await recipeNamed(recipe).code();
  const trained = await code.train(data, settings, { ...run, report });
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
        notes: data.gold.length,
        spans: data.gold.reduce((sum, note) => sum + note.spans.length, 0),
        terms: data.terms.length,
        unlabelled: data.unlabelled.length,
      },
      curve,
    },
    parts: { ...trained.parts, ...fingerprintParts(labelled, mentions) },
  };
}
