import type { Db } from "../../store/connection.ts";
import { getItem, publishItem } from "../../store/items.ts";
import { layerOf, listLayers } from "../../store/layers.ts";
import type { Checked } from "../checks.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Layer, ModelId } from "../types.ts";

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

export const layerHandlers: Handlers<"layers.list" | "layers.delete" | "layers.tag"> = {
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
};
