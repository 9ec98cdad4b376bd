import type { Embeddings } from "../learning/embeddings.ts";
import type { TrainingRun } from "../learning/training.ts";
import { embeddingSettings } from "../recipes/dnn/settings.ts";
import type { Note } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import { machineOf } from "./machine.ts";
import type { TrainingPlan } from "./train.ts";

export async function learnEmbeddings(
  notes: Note[],
  plan: Omit<TrainingPlan, "recipe">,
  report: TrainingRun["report"],
): Promise<Embeddings> {
  const settings = embeddingSettings.safeParse(plan.settings);
  if (!settings.success) {
    const [{ path, message }] = settings.error.issues;
    throw new UserError("bad-setting", `${["embeddings", ...path].join(" ")}: ${message}.`);
  }
  if (notes.length === 0)
    throw new UserError("no-notes", "There are no unlabelled notes to learn embeddings from.");
  const { trainEmbeddings } = await import("../recipes/dnn/ranking.ts");
  const texts = notes.map((note) => note.text);
  return trainEmbeddings(texts, settings.data, { ...machineOf(plan), seed: plan.seed, report });
}
