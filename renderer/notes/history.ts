import { t } from "../locale/messages.ts";
import { call } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";
import type { Place } from "./place.svelte.ts";

export type Retracing = "undo" | "redo";

/** Undoes or redoes a step, and shows it: in the reader if it was in one note, and else in words. */
export async function retraceStep(way: Retracing, place: Place | undefined): Promise<void> {
  const words = t.annotate.history;
  const step = await call(`history.${way}`, {});
  if (!step) return notices.tell("done", words.nothing[way]);
  const inOneNote = step.kind === "edit" || step.kind === "review";
  if (!inOneNote || !place) {
    return notices.tell("done", words[way](words.kinds[step.kind], step.notes));
  }
  if (step.layer !== place.edited) place.showLayer(step.layer);
  if (step.note !== place.note) await place.visit(step.note);
}
