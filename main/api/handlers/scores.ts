import { parse } from "node:path";
import { writeWhole } from "../../formats/output-file.ts";
import { DEFAULT_RECIPE, settingsOf } from "../../recipes/table.ts";
import { proposeMapping } from "../../scoring/proposals.ts";
import type { Db } from "../../store/connection.ts";
import { getItem, isAtHand, publishItem, type Details } from "../../store/items.ts";
import { layerOf, makerOf } from "../../store/layers.ts";
import { UserError } from "../../text/user-error.ts";
import type { ScoreRequest } from "../../workflows/tasks/evaluate.ts";
import type { Checked } from "../checks.ts";
import type { Handlers } from "../session.ts";
import type { Layer } from "../types.ts";

function scored(db: Db, id: number): ScoreRequest["layers"][0] {
  const item = getItem(db, "layer", id);
  const { model, overlapKnown } = item.details;
  return { id, maker: makerOf(item), model: isAtHand(db, model) ? model : undefined, overlapKnown };
}

function requestOf(db: Db, request: Omit<Checked<"scores.evaluate">, "classify">): ScoreRequest {
  const gold = getItem(db, "layer", request.gold);
  const layers = request.layers.map((id) => scored(db, id));
  if (request.mode === "classification" && layers.some(({ model }) => model === undefined)) {
    const message =
      "Scoring classification only needs the model that made the layer, and it is not in the project.";
    throw new UserError("no-model", message);
  }
  // A model's layer that stands in for gold was filled by that model, and by nobody else.
  const prefilledBy = gold.details.kind === "model" ? makerOf(gold) : gold.details.prefilledBy;
  return { ...request, layers, gold: { id: gold.id, name: gold.name, prefilledBy } };
}

function publish(db: Db, item: number, name: string, made: Partial<Details["layer"]>): Layer {
  return layerOf(db, publishItem(db, "layer", item, name, { kind: "model", ...made }));
}

export const scoreHandlers: Handlers<"scores" | "predictions" | "reports"> = {
  "scores.evaluate": (request, { db, project }) =>
    project.job({ kind: "score", name: getItem(db, "layer", request.layers[0]).name }, ({ run }) =>
      run("scoreLayers", requestOf(db, request)),
    ),
  "scores.examples"({ focus, offset, limit, ...request }, { db, project }) {
    const layer = request.layers.at(focus.system);
    if (!layer) throw new UserError("bad-call", "The focus names a layer that is not scored.");
    return project.job({ kind: "inspect", name: getItem(db, "layer", layer).name }, ({ run }) =>
      run("listExamples", { ...requestOf(db, request), focus, offset, limit }),
    );
  },
  "scores.proposeMapping": ({ model, gold }) => proposeMapping(model, gold),

  "predictions.import"({ name: given, format, ...request }, { db, project }) {
    const name = given ?? parse(request.path).name;
    const { source } = getItem(db, "layer", request.gold).details;
    return project.job({ kind: "import", name, changes: ["layers"] }, async ({ run }) =>
      publish(db, await run("importPredictions", { ...request, from: format }), name, { source }),
    );
  },
  "predictions.crossValidate"({ recipe = DEFAULT_RECIPE, ...request }, { db, project }) {
    settingsOf(recipe, request.settings);
    const { folds } = request;
    const gold = getItem(db, "layer", request.gold);
    const name = request.name ?? `${recipe}, cross-validated · ${gold.name}`;
    const made = { source: gold.details.source, folds, overlapKnown: true };
    return project.job({ kind: "tag", name, changes: ["layers"] }, async ({ run }) =>
      publish(db, await run("crossValidate", { ...request, recipe }), name, made),
    );
  },

  "reports.save": ({ path, overwrite, content, encoding }, { project }) =>
    project.exportJob(path, () => writeWhole(path, Buffer.from(content, encoding), { overwrite })),
};
