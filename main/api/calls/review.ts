import { z } from "zod";
import type { Agreement } from "../../scoring/agreement.ts";
import type * as Stored from "../../store/records.ts";
import type * as Work from "../../store/work-records.ts";
import {
  id,
  learning,
  machine,
  name,
  page,
  passphrase,
  path,
  query,
  returns,
  target,
  text,
} from "./shapes.ts";

const range = { start: z.int().min(0), end: z.int().min(0) };
const spans = z
  .array(
    z.strictObject({
      ...range,
      category: text.min(1),
      fragments: z.array(z.strictObject(range)).max(100).optional(),
      qualifiers: z.record(text, z.union([z.boolean(), text])).optional(),
      codes: z.array(text).optional(),
      confidence: z.number().optional(),
    }),
  )
  .default([]);
/** A gold or annotator's layer: the person's own, unless given. */
const worked = { layer: id.optional() };
/** The model's layer whose suggestions are on show. A blind sample refuses it: `blind-sample`. */
const suggestions = id.optional();
const occurrences = {
  ...worked,
  mention: query.trim().min(1),
  /** Only in this note. */
  note: id.optional(),
  /** Hits inside this layer's longer suggestions are skipped too. */
  suggestions,
};
const pair = z.tuple([id, id]);

export const reviewCalls = {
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
  /** A sample's notes, in the order drawn. */
  "drafts.list": returns<Work.DraftSummary[]>()({ layer: id }),
  /** Blank if nothing has been done. Fails with `not-found` for a note outside a sample. */
  "drafts.read": returns<Work.Draft>()({ ...worked, note: id }),
  /**
   * One change, on disk when the call settles, which returns what really changed. To accept a
   * suggestion is to add it; to resize or overrule is to remove and add. Added spans are trimmed,
   * lose their confidence, and get the cues' qualifiers unless they have a `qualifiers` key.
   * Nothing is accepted by `done` itself.
   */
  "drafts.edit": returns<Work.Change>()({
    ...worked,
    note: id,
    remove: spans,
    add: spans,
    reject: spans,
    unreject: spans,
    done: z.boolean().optional(),
    suggestions,
  }),
  /** What `drafts.markAll` would mark: whole words in spaced scripts, in any letter case. */
  "drafts.occurrences": returns<Work.Occurrences>()(occurrences),
  /** One step to undo. It leaves each note as done or not as it was. */
  "drafts.markAll": returns<{ spans: number; notes: number }>()({
    ...occurrences,
    category: text.min(1),
    except: z.array(z.strictObject({ note: id, start: range.start })).default([]),
  }),

  /** What this person can undo and redo, until the project is closed. Follows `layers`. */
  "history.read": returns<{ undo?: Work.Step; redo?: Work.Step }>()({}),
  "history.undo": returns<Work.Step | undefined>()({}),
  "history.redo": returns<Work.Step | undefined>()({}),

  /**
   * Job. Trains on the layer's reviewed notes, except those in blind samples, and tags the notes
   * not yet reviewed into a new layer of suggestions, which replaces that of the round before.
   */
  "teaching.retrain": returns<{ model: Stored.ModelInfo; suggestions?: Stored.Layer }>()({
    layer: id,
    recipe: name.optional(),
    termList: id.optional(),
    ...machine,
  }),
  /**
   * Job. Scores each model that was taught from the layer on the done notes of a blind sample,
   * less those that any of them learned from. Fails with `not-blind` for any other gold.
   */
  "teaching.curve": returns<{ notes: number; leftOut: number; points: Work.LearningPoint[] }>()({
    layer: id,
    sample: id,
  }),

  /** Over the notes that both have reviewed. */
  "annotators.agreement": returns<Agreement>()({ layers: pair }),
  /** The notes that both have reviewed and on which they differ, in spans or qualifiers. */
  "annotators.differences": returns<Work.Difference[]>()({ layers: pair, gold: id.optional() }),
  /**
   * Gives the gold the spans that the two agree on, in the notes that it has not begun. Where they
   * agree on all, the note is done. Settle the rest with `drafts.edit`. It can be undone.
   */
  "annotators.settle": returns<{ done: number; open: number }>()({ layers: pair, gold: id }),
  /** Job. An encrypted file with a person's layer and the notes that it touches. */
  "annotators.send": returns<{ notes: number }>()(
    { layer: id, passphrase, ...target },
    { path: "write" },
  ),
  /** Job. Adds it as a new layer, with those of its notes that are new. Fails with `wrong-passphrase`. */
  "annotators.receive": returns<{ layer: Stored.Layer; added: number; repeat: boolean }>()(
    { path, passphrase },
    { path: "read" },
  ),

  /** Newest first. */
  "audit.list": returns<Stored.Page<Work.AuditEntry> & { annotators: string[] }>()({
    annotator: name.optional(),
    action: name.optional(),
    ...page,
  }),
  /** Job. The whole log as CSV. */
  "audit.export": returns<void>()(target, { path: "write" }),
};
