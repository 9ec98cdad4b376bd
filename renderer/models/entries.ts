import type { Job, ModelInfo, StoppedTraining } from "../../main/api/types.ts";
import { stageOf } from "../jobs/job.ts";
import { t } from "../locale/messages.ts";
import { call, desktop } from "../state/bridge.ts";
import { pickFile } from "../state/files.ts";
import { notices } from "../state/notices.svelte.ts";
import type { Project } from "../state/project.svelte.ts";
import type { View } from "../state/view.svelte.ts";

interface ModelEntry {
  key: string;
  name: string;
  detail: string;
  group: string;
  job?: Job;
  stopped?: StoppedTraining;
  model?: ModelInfo;
}

export const modelKey = ({ id }: ModelInfo): string => `model ${id}`;

/** The project's own models, the newest first, and then the bundled ones that find entities. */
function shown(models: ModelInfo[]): ModelInfo[] {
  return models
    .filter(({ created, card }) => created || card.categories.join() !== "NP")
    .sort((a, b) => (b.created ?? "").localeCompare(a.created ?? ""));
}

/** A base model has no categories, and can only be fine-tuned. */
export function taggersOf(models: ModelInfo[]): ModelInfo[] {
  return shown(models).filter(({ card }) => card.categories.length > 0);
}

/** A transformer with weights of its own, unlike an ONNX file, can also be run in int8. */
export function isTunable({ card }: ModelInfo): boolean {
  return card.recipe === "transformer" && card.folder?.type !== "onnx";
}

export function modelEntries({ jobs, lists }: Project): ModelEntry[] {
  const { groups } = t.models;
  const running = jobs.filter(({ kind }) => kind === "train").toReversed();
  return [
    ...running.map((job) => {
      const detail = stageOf(job);
      return { key: `job ${job.id}`, name: job.name, detail, group: groups.running, job };
    }),
    ...lists.trainings.toReversed().map((stopped) => {
      const { id, name, fraction } = stopped;
      const detail = t.models.stoppedAt(fraction);
      return { key: `stopped ${id}`, name, detail, group: groups.stopped, stopped };
    }),
    ...shown(lists.models).map((model) => {
      const detail = model.card.categories.join(", ") || t.models.base.name;
      const group = model.created ? groups.project : groups.bundled;
      return { key: modelKey(model), name: model.name, detail, group, model };
    }),
  ];
}

async function importFrom(project: Project, path: string): Promise<ModelInfo> {
  const model = await project.make("models.import", { path });
  notices.tell("done", t.models.imported(model.name));
  return model;
}

/** Nothing, if the user picks nothing. */
export async function importModel(
  project: Project,
  pick: "file" | "folder" = "file",
): Promise<ModelInfo | undefined> {
  const path =
    pick === "file"
      ? await pickFile(t.models.import, "model")
      : (await desktop("open", { title: t.models.importFolder, pick })).at(0);
  return path ? importFrom(project, path) : undefined;
}

/** More paths than this are notes, and are not looked at one by one. */
const MOST_DROPPED = 20;

/** Imports the models among dropped paths, and gives back the other paths. */
export async function takeModels(project: Project, view: View, paths: string[]): Promise<string[]> {
  if (paths.length > MOST_DROPPED) return paths;
  const isModel = await Promise.all(paths.map((path) => call("models.recognise", { path })));
  for (const path of paths.filter((_, i) => isModel[i])) {
    const model = await importFrom(project, path);
    view.model = modelKey(model);
    if (view.screen === "evaluate" && model.card.categories.length > 0) view.scoring.step = "guide";
    else view.screen = "models";
  }
  return paths.filter((_, i) => !isModel[i]);
}

/** Shows a training while it runs, as the first entry, and then its model. */
export function followTraining(view: View, training: Promise<ModelInfo>): void {
  [view.screen, view.model] = ["models", undefined];
  void notices.attempt(async () => {
    const model = await training;
    view.model = modelKey(model);
    notices.tell("done", t.train.done(model.name));
  });
}
