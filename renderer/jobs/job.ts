import type { Job, JobKind } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";
import { call } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";
import type { Project } from "../state/project.svelte.ts";

export function stageOf({ state, stage }: Job): string {
  return state === "queued" ? t.jobs.queued : t.jobs.stages[stage ?? "preparing"];
}

/** Asks first where minutes of learning would be lost. */
export function cancel({ id, kind }: Job): void {
  const end = (): Promise<void> => call("jobs.cancel", { id });
  if (kind === "train" || kind === "embeddings") {
    notices.confirm({ ...t.jobs.cancelTraining, danger: true }, end);
  } else {
    void notices.attempt(end);
  }
}

/** For jobs whose answer nobody waits for any longer. One may end by itself meanwhile. */
export function cancelAll({ jobs }: Project, kind: JobKind): void {
  const ids = jobs.filter((job) => job.kind === kind).map(({ id }) => id);
  void Promise.allSettled(ids.map((id) => call("jobs.cancel", { id })));
}
