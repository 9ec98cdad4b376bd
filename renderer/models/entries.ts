import type { Job, ModelInfo, StoppedTraining } from "../../main/api/types.ts";
import { stageOf } from "../jobs/job.ts";
import { t } from "../locale/messages.ts";
import { call } from "../state/bridge.ts";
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
export function taggersOf(models: ModelInfo[]): ModelInfo[] {
  return models
    .filter(({ created, card }) => created || card.categories.join() !== "NP")
    .sort((a, b) => (b.created ?? "").localeCompare(a.created ?? ""));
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
    ...taggersOf(lists.models).map((model) => {
      const detail = model.card.categories.join(", ");
      const group = model.created ? groups.project : groups.bundled;
      return { key: modelKey(model), name: model.name, detail, group, model };
    }),
  ];
}

/** Nothing, if the user picks no file. */
export async function importModel(): Promise<ModelInfo | undefined> {
  const path = await pickFile(t.models.import, "model");
  if (!path) return undefined;
  const model = await call("models.import", { path });
  notices.tell("done", t.models.imported(model.name));
  return model;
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
