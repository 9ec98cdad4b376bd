import type { Db } from "../../store/connection.ts";
import { getItem, listItems, publishItem } from "../../store/items.ts";
import { layerOf, listLayers } from "../../store/layers.ts";
import { UserError } from "../../text/user-error.ts";
import type { ScoreRequest } from "../../workflows/tasks/evaluate.ts";
import type { Checked } from "../checks.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Layer, ModelId, ScoringMode } from "../types.ts";

function modelName(db: Db, model: ModelId): string {
  return typeof model === "string" ? model : getItem(db, "model", model).name;
}

function defaultName(db: Db, { model, source, layer }: Checked<"layers.tag">): string {
  const notes = source ? getItem(db, "source", source) : layer && getItem(db, "layer", layer);
  return notes ? `${modelName(db, model)} · ${notes.name}` : modelName(db, model);
}

export async function tagStep({ db, run }: Steps, request: Checked<"layers.tag">): Promise<Layer> {
  const name = request.name ?? defaultName(db, request);
  const { item, ...outcome } = await run("tag", request);
  const details = {
    kind: "model",
    model: request.model,
    source: request.source,
    ...outcome,
  } as const;
  return layerOf(db, publishItem(db, "layer", item, name, details));
}

function scored(db: Db, id: number, mode: ScoringMode): ScoreRequest["layers"][0] {
  const { model, overlapKnown } = getItem(db, "layer", id).details;
  const hasModel =
    typeof model === "string" || listItems(db, "model").some((item) => item.id === model);
  if (mode === "classification" && !hasModel) {
    const message =
      "Scoring classification only needs the model that made the layer, and it is not in the project.";
    throw new UserError("no-model", message);
  }
  return { id, model, overlapKnown };
}

export const layerHandlers: Handlers<"layers"> = {
  "layers.list": (_, { db }) => listLayers(db),
  async "layers.delete"({ id }, { project }) {
    await project.delete("layer", id, "layers");
    project.changed("sources");
  },
  "layers.tag": (request, { db, project }) =>
    project.job(
      { kind: "tag", name: request.name ?? defaultName(db, request), changes: ["layers"] },
      (steps) => tagStep(steps, request),
    ),
  "layers.score": ({ layer, ...scoring }, { db, project }) =>
    project.job({ kind: "score", name: getItem(db, "layer", layer).name }, ({ run }) =>
      run("scoreLayer", { ...scoring, layers: [scored(db, layer, scoring.mode)] }),
    ),
  "layers.compare": ({ first, second, ...scoring }, { db, project }) =>
    project.job({ kind: "score", name: getItem(db, "layer", first).name }, ({ run }) =>
      run("compareLayers", {
        ...scoring,
        layers: [first, second].map((id) => scored(db, id, scoring.mode)),
      }),
    ),
  "layers.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportLayer", request)),
};
