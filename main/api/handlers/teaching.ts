import { DEFAULT_RECIPE, settingsOf } from "../../recipes/table.ts";
import { candidatesOf, withoutSampled } from "../../store/candidates.ts";
import type { Db } from "../../store/connection.ts";
import {
  describeItem,
  getItem,
  hideItem,
  isAtHand,
  listItems,
  publishItem,
} from "../../store/items.ts";
import { layerOf } from "../../store/layers.ts";
import { unlabelledIds } from "../../store/notes.ts";
import { UserError } from "../../text/user-error.ts";
import type { Round } from "../../workflows/tasks/teaching.ts";
import type { Checked } from "../checks.ts";
import type { Project, Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { ModelInfo, Result } from "../types.ts";
import { personsLayer } from "../worked-layers.ts";
import { modelName, tagInto } from "./layers.ts";
import { trainStep } from "./training.ts";

type Request = Checked<"teaching.retrain">;

async function teach(
  project: Project,
  steps: Steps,
  { layer, recipe = DEFAULT_RECIPE, ...rest }: Request,
): Promise<ModelInfo> {
  const { db } = steps;
  const notes = withoutSampled(db, candidatesOf(db, { layer }, "import"), layer);
  if (notes.length === 0) {
    throw new UserError(
      "no-gold",
      "No note outside the blind samples has been reviewed in this layer yet.",
    );
  }
  const name = `${personsLayer(db, layer).name} · ${notes.length}`;
  const unlabelledUpTo = unlabelledIds(db).at(-1) ?? 0;
  // It learns from these notes, whatever is reviewed meanwhile.
  const data = { gold: layer, only: notes, unlabelledUpTo };
  const plan = { ...rest, ...data, recipe, name, settings: {}, seed: 1 };
  const model = await trainStep(project, steps, plan);
  const { id, details } = getItem(db, "model", Number(model.id));
  describeItem(db, id, { ...details, taught: { layer, reviewed: notes.length } });
  return model;
}

async function retrain(
  project: Project,
  steps: Steps,
  request: Request,
): Promise<Result<"teaching.retrain">> {
  const { db } = steps;
  const { layer } = request;
  const model = await teach(project, steps, request);
  project.changed("models");
  const open = candidatesOf(db, { review: { layer, state: "open" } }, "import");
  if (open.length === 0) return { model };
  const item = steps.begin("layer");
  const details = await tagInto(steps, item, open, { ...request, model: model.id });
  return db.transaction(() => {
    for (const old of listItems(db, "layer"))
      if (old.details.suggestsFor === layer) hideItem(db, old.id);
    const made = publishItem(db, "layer", item, model.name, { ...details, suggestsFor: layer });
    return { model, suggestions: layerOf(db, made) };
  })();
}

function roundsOf(db: Db, layer: number): Round[] {
  const rounds = listItems(db, "model").flatMap(({ id, name, details: { taught } }) =>
    taught?.layer === layer ? [{ model: id, name, reviewed: taught.reviewed }] : [],
  );
  const model = personsLayer(db, layer).details.startedFrom;
  if (!isAtHand(db, model) || rounds.some((round) => round.model === model)) return rounds;
  return [{ model, name: modelName(db, model), reviewed: 0 }, ...rounds];
}

export const teachingHandlers: Handlers<"teaching"> = {
  "teaching.retrain"(request, { db, project }) {
    settingsOf(request.recipe ?? DEFAULT_RECIPE);
    const { name } = personsLayer(db, request.layer);
    return project.job({ kind: "train", name, changes: ["models", "layers"] }, (steps) =>
      retrain(project, steps, request),
    );
  },
  "teaching.curve"({ layer, sample }, { db, project }) {
    const { name, details } = getItem(db, "layer", sample);
    if (!details.sample || details.prefilledBy !== null) {
      throw new UserError(
        "not-blind",
        "The curve is measured on a random sample that was annotated blind.",
      );
    }
    const rounds = roundsOf(db, layer);
    return project.job({ kind: "score", name }, ({ run }) =>
      run("learningCurve", { sample, rounds }),
    );
  },
};
