import { z } from "zod";
import type * as Stored from "../../store/records.ts";
import { id, learning, machine, modelId, name, page, returns, selection } from "./shapes.ts";

const spans = z
  .array(z.strictObject({ start: z.int().min(0), end: z.int().min(0), category: name }))
  .default([]);

export const workspaceCalls = {
  "sources.list": returns<Stored.Source[]>()({}),
  /** Deletes the source, its layers, and the notes in no other source. Fails with `job-running`. */
  "sources.delete": returns<void>()({ id }),

  /** In the order of import. */
  "notes.list": returns<Stored.Page<Stored.NoteSummary>>()({ ...selection, ...page }),
  "notes.read": returns<Stored.NoteDetail>()({ id }),

  "layers.list": returns<Stored.Layer[]>()({}),
  "layers.delete": returns<void>()({ id }),
  /** Job. Tags the selected notes into a new layer, which appears when it is whole. */
  "layers.tag": returns<Stored.Layer>()({
    model: modelId,
    name: name.optional(),
    ...selection,
    ...machine,
  }),
  /** Draws notes at random into a new gold layer, which covers them as they are marked done. */
  "drafts.sample": returns<Stored.Layer>()({
    name: name.default("Sample"),
    source: id.optional(),
    size: z.int().min(1).max(10_000),
    seed: learning.seed,
    categories: z.array(name).min(1).max(200),
    /** A model's layer, to draw from its notes and start from its spans. The gold records it. */
    prefill: id.optional(),
  }),
  "drafts.list": returns<Stored.DraftSummary[]>()({ layer: id }),
  "drafts.read": returns<Stored.Draft>()({ layer: id, note: id }),
  /** Removes, adds and marks, as one change that is on disk when the call settles. */
  "drafts.edit": returns<Stored.Draft>()({
    layer: id,
    note: id,
    remove: spans,
    add: spans,
    done: z.boolean().optional(),
  }),
};
