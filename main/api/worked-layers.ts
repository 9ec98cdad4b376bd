import type { Db } from "../store/connection.ts";
import { blankDraft, hasDraft, readDraft } from "../store/drafts.ts";
import {
  beginItem,
  describeItem,
  getItem,
  listItems,
  publishItem,
  type Details,
  type Item,
} from "../store/items.ts";
import { makerOf } from "../store/layers.ts";
import { checkNote } from "../store/notes.ts";
import { atomically } from "../store/statements.ts";
import type { Draft } from "../store/work-records.ts";
import { UserError } from "../text/user-error.ts";
import type { Project } from "./project.ts";

type Layer = Item<"layer">;

export function createLayer(db: Db, name: string, details: Details["layer"]): Layer {
  return atomically(db, () => publishItem(db, "layer", beginItem(db, "layer"), name, details));
}

/** The first in the person's name, in any letter case. It may have come from another project. */
export function ownLayer({ db, annotator }: Project): Layer | undefined {
  return listItems(db, "layer").find(
    ({ details }) =>
      !details.sample && details.annotator?.toLowerCase() === annotator.toLowerCase(),
  );
}

export function personsLayer(db: Db, id: number): Layer {
  const layer = getItem(db, "layer", id);
  if (layer.details.kind !== "model") return layer;
  throw new UserError("model-layer", "This needs a gold or an annotator's layer, not a model's.");
}

/** The layer given, or else the person's own, if they have one yet. */
export function givenOrOwn(project: Project, id?: number): Layer | undefined {
  return id ? personsLayer(project.db, id) : ownLayer(project);
}

/** The same, but the person's own is made if need be. */
export function workedLayer(project: Project, id?: number): Layer {
  const { db, annotator } = project;
  return (
    givenOrOwn(project, id) ??
    createLayer(db, annotator, { kind: "annotator", annotator, prefilledBy: null })
  );
}

/** Any note can be worked on in a layer, unless that is a sample. */
export function checkWorkable(db: Db, layer: Layer | undefined, note: number): void {
  checkNote(db, note);
  if (layer?.details.sample && !hasDraft(db, layer.id, note))
    throw new UserError("not-found", "The note is not among those to annotate.");
}

export function draftIn(db: Db, layer: Layer | undefined, note: number): Draft {
  return (layer && readDraft(db, layer.id, note)) ?? blankDraft(note);
}

/** Notes in a layer that a person saw what the other layer holds, or saw what that one's did. */
export function recordPrefill(db: Db, { id }: Layer, from: Layer): void {
  const { details } = getItem(db, "layer", id);
  const isModel = from.details.kind === "model";
  const maker = isModel ? makerOf(from) : from.details.prefilledBy;
  if (maker === undefined && details.prefilledBy === null && !details.sample) {
    return describeItem(db, id, { ...details, prefilledBy: undefined });
  }
  if (!maker) return;
  if (details.sample && !details.prefilledBy) {
    throw new UserError(
      "blind-sample",
      "This sample is annotated blind, without a model's suggestions.",
    );
  }
  const known = details.prefills ?? (details.prefilledBy ? [details.prefilledBy.name] : []);
  const prefills = [...new Set([...known, ...(from.details.prefills ?? [maker.name])])];
  if (prefills.length === known.length) return;
  const prefilledBy = prefills.length === 1 ? maker : { name: prefills.join(", ") };
  const startedFrom =
    details.startedFrom ?? (isModel ? from.details.model : from.details.startedFrom);
  describeItem(db, id, { ...details, prefills, prefilledBy, startedFrom });
}
