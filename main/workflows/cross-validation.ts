import type { Progress } from "../jobs/job.ts";
import type { Model } from "../learning/model-file.ts";
import { foldsOf } from "../learning/splits.ts";
import { trainModel } from "../recipes/train.ts";
import type { AnnotatedNote, Span } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import { noGold } from "./evaluate.ts";
import { machineOf } from "./machine.ts";
import { tagNotes } from "./tag.ts";
import type { TrainingPlan } from "./train.ts";

export interface CrossValidation extends TrainingPlan {
  folds: number;
}

/** Each note's spans from a model that was trained on the other folds. */
export async function crossValidate(
  notes: AnnotatedNote[],
  plan: CrossValidation,
  report: (progress: Progress) => void,
  base?: Model,
): Promise<Span[][]> {
  if (notes.length === 0) throw noGold();
  const folds = foldsOf(notes, plan.folds, plan.seed);
  const predicted: Span[][] = [];
  for (const [done, fold] of folds.entries()) {
    const held = new Set(fold);
    const gold = notes.filter((_, i) => !held.has(i));
    if (fold.length === 0 || gold.every(({ spans }) => spans.length === 0)) {
      const message = `${plan.folds}-fold cross-validation needs annotated notes of more patients, or more different notes.`;
      throw new UserError("too-few-notes", message);
    }
    const data = { gold, dev: [], terms: [], unlabelled: [], base };
    const model = await trainModel(plan.recipe, data, plan.settings, {
      ...machineOf(plan),
      seed: plan.seed,
      report: ({ fraction }) =>
        report({ stage: "training", fraction: (done + fraction) / folds.length }),
    });
    const texts = fold.map((index) => ({ index, text: notes[index].text }));
    for await (const batch of tagNotes(texts, model, plan)) {
      batch.notes.forEach(({ index }, i) => (predicted[index] = batch.spans[i]));
    }
  }
  return predicted;
}
