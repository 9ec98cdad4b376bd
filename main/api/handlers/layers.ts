import { hash } from "node:crypto";
import { candidatesOf } from "../../store/candidates.ts";
import type { Db } from "../../store/connection.ts";
import { NO_CHANGE } from "../../store/drafts.ts";
import { getItem, hideItem, listItems, publishItem, type Details } from "../../store/items.ts";
import { coveredBy, layerOf, listLayers } from "../../store/layers.ts";
import { readText, spansOf } from "../../store/notes.ts";
import { noteIds } from "../../store/search.ts";
import type { Change } from "../../store/work-records.ts";
import { failureOf } from "../../jobs/failure.ts";
import { unqualified } from "../../text/qualifier-names.ts";
import { UserError } from "../../text/user-error.ts";
import { bundledModelPath, modelHash, readModelBytes } from "../../workflows/model-files.ts";
import type { Checked } from "../checks.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Layer, ModelId } from "../types.ts";
import { createLayer, ownLayer } from "../worked-layers.ts";
import { cuesOf, qualifierIn } from "./cues.ts";

/** Nothing lists stopped taggings, so only the latest few are kept for going on with. */
const MOST_STOPPED = 3;

type Request = Checked<"layers.tag">;

export function modelName(db: Db, model: ModelId): string {
  return typeof model === "string" ? model : getItem(db, "model", model).name;
}

function layerName(db: Db, { name, model, source, layer }: Request): string {
  const notes = source ? getItem(db, "source", source) : layer && getItem(db, "layer", layer);
  return name ?? (notes ? `${modelName(db, model)} · ${notes.name}` : modelName(db, model));
}

/** Equal for two requests that give a note the same spans in the same layer. */
function keyOf(db: Db, { model, name, source, layer, int8 }: Request): string {
  // A bundled model keeps its name when a new version replaces it.
  const version =
    typeof model === "string" ? modelHash(readModelBytes(bundledModelPath(model))) : model;
  return hash("sha256", JSON.stringify([version, int8, name, source, layer, cuesOf(db)]));
}

/** Tags notes into an item, and returns the details of the layer that it makes. */
export async function tagInto(
  { db, run }: Steps,
  item: number,
  notes: number[],
  { model, int8, threads, device }: Pick<Request, "model" | "int8" | "threads" | "device">,
): Promise<Details["layer"]> {
  const outcome = await run("tag", {
    item,
    notes,
    model,
    int8,
    threads,
    device,
    cues: cuesOf(db),
  });
  return { kind: "model", model, ...outcome };
}

export async function tagStep(steps: Steps, asked: Request): Promise<Layer> {
  const { db } = steps;
  const [name, request] = [layerName(db, asked), keyOf(db, asked)];
  const all = await noteIds(db, { source: asked.source, layer: asked.layer });
  if (all.length === 0)
    throw new UserError("no-notes", "There are no notes to tag. Import some first.");
  const made = listItems(db, "layer").find(({ details }) => details.request === request);
  const stopped = listItems(db, "tagging");
  const earlier = made ?? stopped.find(({ details }) => details.request === request);
  const { id } = earlier ?? publishItem(db, "tagging", steps.begin("tagging"), name, { request });
  for (const old of stopped.filter((each) => each.id !== id).slice(0, 1 - MOST_STOPPED))
    hideItem(db, old.id);
  const done = new Set(coveredBy(db, id));
  const notes = all.filter((note) => !done.has(note));
  if (made && notes.length === 0) return layerOf(db, made);
  try {
    const details = await tagInto(steps, id, notes, asked);
    if (made) return layerOf(db, getItem(db, "layer", id));
    return layerOf(
      db,
      publishItem(db, "layer", id, name, { ...details, source: asked.source, request }),
    );
  } catch (error) {
    if (!earlier && (failureOf(error).code === "cancelled" || coveredBy(db, id).length === 0))
      hideItem(db, id);
    throw error;
  }
}

/** A model's qualifiers are all the cues' work. In a person's layer, what is there stays. */
function* requalified(db: Db, layer: number, signal: AbortSignal): Generator<Change> {
  const qualify = qualifierIn(db);
  const isModel = getItem(db, "layer", layer).details.kind === "model";
  for (const note of candidatesOf(db, { spans: { layer } }, "import")) {
    signal.throwIfAborted();
    const spans = spansOf(db, getItem(db, "layer", layer).id, note) ?? [];
    yield {
      ...NO_CHANGE,
      layer,
      note,
      add: qualify(readText(db, note)!.text, isModel ? spans.map(unqualified) : spans),
    };
  }
}

export const layerHandlers: Omit<Handlers<"layers">, "layers.export"> = {
  "layers.list": (_, { db }) => listLayers(db),
  "layers.own"(_, { db, project }) {
    const own = ownLayer(project);
    return own && layerOf(db, own);
  },
  "layers.create"({ name }, { db, project }) {
    const layer = createLayer(db, name, { kind: "gold", prefilledBy: null });
    project.changed("layers");
    return layerOf(db, layer);
  },
  async "layers.delete"({ id }, { project }) {
    await project.delete("layer", id, "layers");
    project.changed("sources");
  },
  "layers.tag": (request, { db, project }) =>
    project.job({ kind: "tag", name: layerName(db, request), changes: ["layers"] }, (steps) =>
      tagStep(steps, request),
    ),
  "layers.qualify"({ layer }, { db, project }) {
    const { name } = getItem(db, "layer", layer);
    const { history } = project;
    return project.job({ kind: "tag", name, changes: ["layers"] }, async ({ signal }) => {
      const event = { action: "changed", thing: "layer", name } as const;
      const { added } = await history.perform({
        kind: "qualify",
        event,
        changes: requalified(db, layer, signal),
      });
      return { changed: added };
    });
  },
};
