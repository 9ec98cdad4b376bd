import { z } from "zod";
import type * as Stored from "../../store/records.ts";
import type * as Work from "../../store/work-records.ts";
import {
  id,
  machine,
  modelId,
  name,
  page,
  query,
  returns,
  selection,
  spanFilter,
  text,
} from "./shapes.ts";

const order = z.union([
  z.enum(["import", "date"]),
  z.strictObject({ doubt: id }),
  z.strictObject({ drawn: id }),
]);
/** One note, or all of a patient's. */
const whose = { of: z.union([z.strictObject({ note: id }), z.strictObject({ patient: text })]) };

export const workspaceCalls = {
  "sources.list": returns<Stored.Source[]>()({}),
  /** Deletes the source, its layers, and the notes in no other source. Fails with `job-running`. */
  "sources.delete": returns<void>()({ id }),

  /** Answers within a few hundredths of a second with what has been found so far. */
  "notes.list": returns<Stored.Found<Stored.NoteSummary>>()({
    ...selection,
    order: order.default("import"),
    /** Characters of an excerpt before its hit. By default the hit shows in a narrow list. */
    before: z.int().min(0).max(200).default(12),
    ...page,
  }),
  /** Searches on for a moment, towards the total of that list. */
  "notes.count": returns<Omit<Stored.Found<never>, "items">>()({
    ...selection,
    order: order.default("import"),
  }),
  /** Where a note stands in that list, if it is there. Waits for the search to come that far. */
  "notes.position": returns<number | undefined>()({
    ...selection,
    order: order.default("import"),
    id,
  }),
  /** With the spans of the given layers, or of all. Unfinished work is in `drafts.read`. */
  "notes.read": returns<Stored.NoteDetail>()({ id, layers: z.array(id).optional() }),
  /**
   * All that the reader shows, with packed spans in base 64, which reach it several times sooner.
   * `worked` is the layer to edit, by default the user's own. `draft` is its unfinished work.
   */
  "notes.open": returns<Stored.NoteDetail<string> & { worked?: number; draft?: Work.Draft }>()({
    id,
    layers: z.array(id).optional(),
    worked: id.optional(),
  }),
  /** Metadata fields other than patient and date, with some values, from a sample of each source. */
  "notes.fields": returns<{ key: string; values: string[] }[]>()({}),
  /** Job. What has learned from the notes. */
  "notes.learners": returns<{ notes: number; learners: Work.Learner[] }>()(whose),
  /** Removes the notes from every table and index, for good. Fails with `job-running`. */
  "notes.delete": returns<{ notes: number; learners: Work.Learner[] }>()(whose),

  /** In order of id. `query` is part of it. */
  "patients.list": returns<Stored.Page<Work.Patient>>()({ query: query.optional(), ...page }),
  /** In date order, with the entities of a layer. */
  "patients.read": returns<Stored.Page<Work.PatientNote>>()({
    patient: text,
    layer: id.optional(),
    ...page,
  }),

  /**
   * Commonest first. `query` is part of a mention. The first call on a large layer waits a few
   * seconds for it to be counted.
   */
  "mentions.list": returns<Stored.Page<Work.Mention>>()({
    ...spanFilter,
    query: query.optional(),
    ...page,
  }),

  /** Those of every layer, and those added by hand, in order of first use. Follows `layers`. */
  "categories.list": returns<Work.Category[]>()({}),
  /** Adds the category, or changes its colour. */
  "categories.set": returns<void>()({
    name: text.min(1),
    colour: z.int().min(0).max(999).optional(),
  }),
  /** In every layer. Renaming to a name in use merges the two. It can be undone. */
  "categories.rename": returns<void>()({ from: text, to: name }),

  "layers.list": returns<Stored.Layer[]>()({}),
  /** The layer of the person who unlocked the project. It is made by their first edit. */
  "layers.own": returns<Stored.Layer | undefined>()({}),
  /** An empty gold layer, as to settle differences into. */
  "layers.create": returns<Stored.Layer>()({ name }),
  "layers.delete": returns<void>()({ id }),
  /**
   * Job. Tags the selected notes into a layer, which appears when it is whole. The same request
   * again goes on with a run that was stopped, or adds new notes to the layer that it made.
   */
  "layers.tag": returns<Stored.Layer>()({
    model: modelId,
    name: name.optional(),
    source: selection.source,
    layer: selection.layer,
    /** Runs a transformer in 8 bits; other models ignore it. */
    int8: z.boolean().optional(),
    ...machine,
  }),
  /** Job. Runs the cues again: afresh on a model's layer, and never over what a person has set. */
  "layers.qualify": returns<{ changed: number }>()({ layer: id }),
};
