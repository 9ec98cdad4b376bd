import { createHash } from "node:crypto";
import { z } from "zod";
import { hashParts, packParts, unpackParts } from "../learning/archive.ts";
import { embeddingParts } from "../learning/embeddings.ts";
import type { Model } from "../learning/model-file.ts";
import { jsonPart, readJson } from "../learning/parts.ts";
import type { LossPoint, TrainingData, TrainingProgress } from "../learning/training.ts";
import { settingsOf } from "../recipes/table.ts";
import { trainingSeconds, trainModel } from "../recipes/train.ts";
import { UserError } from "../text/user-error.ts";
import { machineOf, type Machine } from "./machine.ts";

export interface TrainingPlan extends Machine {
  recipe: string;
  settings: Record<string, unknown>;
  seed: number;
}

/** How far a run had come at a checkpoint. */
export interface Reached {
  fraction: number;
  curve: LossPoint[];
}

export interface TrainingHooks {
  report: (progress: TrainingProgress) => void;
  keep?: (checkpoint: Uint8Array, reached: Reached) => Promise<void>;
  /** Reads what `keep` was last given. A caller that held it would hold up to 2 GB all along. */
  resumeFrom?: () => Promise<Uint8Array>;
}

const HEADER = z.object({ digest: z.string(), curve: z.array(z.custom<LossPoint>()) });

function digestOf(data: TrainingData, { recipe, settings, seed }: TrainingPlan): string {
  const { gold, dev, terms, unlabelled, embeddings, chunker, base, teacher } = data;
  const hash = createHash("sha256").update(
    JSON.stringify([recipe, settingsOf(recipe, settings), seed, terms]),
  );
  for (const notes of [gold, dev, unlabelled]) {
    for (const { text, spans, meta } of notes)
      hash.update(JSON.stringify([text, spans, meta?.patient]));
    hash.update("\n");
  }
  if (embeddings) hash.update(hashParts(embeddingParts(embeddings)));
  for (const model of [chunker, base, teacher]) if (model) hash.update(hashParts(model.parts));
  return hash.digest("hex");
}

function openCheckpoint(
  bytes: Uint8Array,
  digest: string,
): { curve: LossPoint[]; state: Uint8Array } {
  const parts = unpackParts(bytes);
  const header = readJson(parts, "run.json", HEADER);
  if (header.digest === digest) return { curve: header.curve, state: parts.state };
  const message =
    "The notes, terms or settings have changed since this training was stopped. Start it anew.";
  throw new UserError("training-data-changed", message);
}

function checkLabels({ gold, terms, teacher }: TrainingData): void {
  if (teacher || terms.length > 0 || gold.some((note) => note.spans.length > 0)) return;
  throw new UserError(
    "nothing-to-learn",
    "Training needs gold notes with spans, or a list of terms.",
  );
}

/** Trains, or goes on from a checkpoint once it is known to be of the same data and settings. */
export async function train(
  data: TrainingData,
  plan: TrainingPlan,
  hooks: TrainingHooks,
): Promise<Model> {
  checkLabels(data);
  const digest = digestOf(data, plan);
  const earlier = hooks.resumeFrom && openCheckpoint(await hooks.resumeFrom(), digest);
  const reached: Reached = { fraction: 0, curve: earlier?.curve ?? [] };
  for (const point of reached.curve) hooks.report({ stage: "preparing", fraction: 0, point });

  const { keep } = hooks;
  const model = await trainModel(plan.recipe, data, plan.settings, {
    ...machineOf(plan),
    seed: plan.seed,
    resumeFrom: earlier?.state,
    report(progress) {
      reached.fraction = progress.fraction;
      if (progress.point) reached.curve.push(progress.point);
      hooks.report(progress);
    },
    saveCheckpoint:
      keep &&
      ((state) => {
        // The run has long since read the last one, which can have 2 GB: this frees it at once.
        if (earlier?.state.length) (earlier.state.buffer as ArrayBuffer).transfer(0);
        const header = jsonPart({ digest, curve: reached.curve });
        return keep(packParts({ "run.json": header, state }), structuredClone(reached));
      }),
  });
  return { ...model, card: { ...model.card, curve: reached.curve } };
}

/** About how many seconds `train` will take on the CPU, if the recipe can tell. */
export function estimate(data: TrainingData, plan: TrainingPlan): Promise<number | undefined> {
  checkLabels(data);
  return trainingSeconds(plan.recipe, data, plan.settings, machineOf(plan).threads);
}
