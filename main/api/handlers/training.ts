import { failureOf } from "../../jobs/failure.ts";
import { defaultRecipe, settingsOf } from "../../recipes/table.ts";
import type { Db } from "../../store/connection.ts";
import { getItem, hideItem, listItems, publishItem } from "../../store/items.ts";
import { unlabelledIds } from "../../store/notes.ts";
import { UserError } from "../../text/user-error.ts";
import type { CheckpointKeeper, TrainRequest } from "../../workflows/tasks/train.ts";
import type { Checked } from "../checks.ts";
import type { Project, Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { ModelInfo } from "../types.ts";
import { modelOf } from "./models.ts";

/** Trains and publishes. `resumed` is the checkpoint to go on from, which cancelling leaves be. */
export async function trainStep(
  project: Project,
  { db, job, run }: Steps,
  request: TrainRequest,
  resumed?: number,
): Promise<ModelInfo> {
  const { name, recipe } = request;
  let latest: number | undefined;
  const drop = (item?: number): void => {
    if (item === undefined) return;
    hideItem(db, item);
    void project.sweep([item]);
  };
  const keeper: CheckpointKeeper = {
    keepCheckpoint: db.transaction((item, reached) => {
      drop(latest);
      publishItem(db, "training", item, name, { recipe, request, ...reached });
      project.liveCheckpoints.add((latest = item));
      job.resumable = true;
    }),
  };
  job.resumable = resumed !== undefined;
  try {
    const { model: stored, embeddings } = await run(
      "train",
      { ...request, checkpoint: resumed },
      keeper,
    );
    return db.transaction(() => {
      drop(latest);
      drop(resumed);
      const model = publishItem(db, "model", stored.item, name, stored.details);
      if (embeddings)
        publishItem(db, "embeddings", embeddings.item, model.name, embeddings.details);
      return modelOf(model);
    })();
  } catch (error) {
    if (failureOf(error).code === "cancelled") drop(latest);
    else if (latest) drop(resumed);
    throw error;
  } finally {
    if (latest) project.liveCheckpoints.delete(latest);
  }
}

function trainJob(project: Project, request: TrainRequest, resumed?: number): Promise<ModelInfo> {
  return project.job(
    { kind: "train", name: request.name, changes: ["models", "embeddings", "trainings"] },
    (steps) => trainStep(project, steps, request, resumed),
  );
}

function checkLayers(db: Db, gold?: number, dev?: number): void {
  for (const layer of [gold, dev]) if (layer) getItem(db, "layer", layer);
  if (dev && dev === gold) {
    throw new UserError(
      "dev-is-gold",
      "The notes for early stopping must not be those trained on.",
    );
  }
}

function requestOf(db: Db, given: Checked<"models.train">): TrainRequest {
  const { recipe = defaultRecipe(given.base), name = recipe, unlabelled, ...rest } = given;
  settingsOf(recipe, rest.settings);
  checkLayers(db, rest.gold, rest.dev);
  const unlabelledUpTo = (unlabelled && unlabelledIds(db).at(-1)) || 0;
  return { ...rest, recipe, name, unlabelledUpTo };
}

export const trainingHandlers: Handlers<"trainings" | "models.train" | "models.estimate"> = {
  "models.train": (given, { db, project }) => trainJob(project, requestOf(db, given)),
  "models.estimate"(given, { db, project }) {
    const request = requestOf(db, given);
    return project.job({ kind: "inspect", name: request.name }, ({ run }) =>
      run("estimateTraining", request),
    );
  },
  "trainings.list": (_, { db, project }) =>
    listItems(db, "training")
      .filter(({ id }) => !project.liveCheckpoints.has(id))
      .map(({ id, created, details: { request, ...details } }) => ({
        id,
        name: (request as TrainRequest).name,
        created,
        ...details,
      })),
  async "trainings.resume"({ id }, { db, project }) {
    const request = getItem(db, "training", id).details.request as TrainRequest;
    if (project.liveCheckpoints.has(id))
      throw new UserError("job-running", "This training is already running.");
    project.liveCheckpoints.add(id);
    project.changed("trainings");
    try {
      return await trainJob(project, request, id);
    } finally {
      project.liveCheckpoints.delete(id);
      project.changed("trainings");
    }
  },
  "trainings.delete": ({ id }, { project }) => project.delete("training", id, "trainings"),
};
