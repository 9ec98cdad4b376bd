import { z } from "zod";
import type { Job } from "../jobs/job.ts";
import type { Neighbour } from "../learning/embeddings.ts";
import { DEVICE_CHOICES } from "../neural/device.ts";
import { MODES, type Evaluation } from "../scoring/evaluation.ts";
import type { Renaming } from "../scoring/mapping.ts";
import { COUNTED } from "../scoring/outcomes.ts";
import type * as Stored from "../store/records.ts";
import type { TaxonomyHit, TaxonomyNode } from "../terms/taxonomy.ts";
import type { Term } from "../text/note.ts";
import type * as Done from "../workflows/results.ts";
import type { ProjectInfo, RecipeInfo, TaxonomyInfo } from "./views.ts";

export type Access = "read" | "write";

interface Call<Shape extends z.ZodRawShape, Result> {
  args: z.ZodObject<Shape, z.core.$strict>;
  /** The arguments that name files, each a path or a list of paths. */
  paths: Partial<Record<keyof Shape, Access>>;
  /** Only a type. */
  result?: [Result];
}

function returns<Result>() {
  return <Shape extends z.ZodRawShape>(
    shape: Shape,
    paths: Call<Shape, Result>["paths"] = {},
  ): Call<Shape, Result> => ({ args: z.strictObject(shape), paths });
}

const id = z.int().positive();
const name = z.string().trim().min(1).max(200);
/** As it stands in the notes: never trimmed. */
const text = z.string().max(100_000);
const path = z.string().min(1).max(4096);
const paths = z.array(path).min(1);
const passphrase = z.string().min(1).max(1024);
const modelId = z.union([id, name]);
const page = { offset: z.int().min(0).default(0), limit: z.int().min(1).max(1000).default(100) };
const terms = z.array(z.strictObject({ term: z.string().trim().min(1).max(1000), category: name }));
/** A file is written whole or not at all. One that is there gives `file-exists` unless allowed. */
const target = { path, overwrite: z.boolean().default(false) };
/** All notes, narrowed to a source, to those that a layer covers, or both. */
const selection = { source: id.optional(), layer: id.optional() };
const machine = {
  /** Every core unless given, but at most four for tagging. */
  threads: z.int().min(1).max(256).optional(),
  device: z.enum(DEVICE_CHOICES).default("auto"),
};
const learning = {
  name: name.optional(),
  /** Only those that differ from the defaults are needed. */
  settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])).default({}),
  seed: z.int().default(1),
  ...machine,
};
const reading = {
  /** Files and folders. */
  paths,
  /** Read every file as this format, instead of recognising it. */
  format: name.optional(),
  /** Such as `windows-1252` or `gb18030`. UTF-8 unless given. */
  encoding: name.optional(),
  /** Read text files as bracket markup, a note a line. */
  brackets: z.boolean().default(false),
  /** Take each line of a text file as a note. */
  lines: z.boolean().default(false),
  /** What makes a note in a CoNLL file without document marks. */
  conllNote: z.enum(["file", "sentence"]).default("sentence"),
};
const scoring = {
  gold: id,
  /** One to score, or two to compare on the same notes. */
  layers: z.array(id).min(1).max(2),
  /** Score only the gold's notes in this source. */
  source: id.optional(),
  mode: z.enum(MODES).default("strict"),
  /** Renames categories on both sides first; two that get one name are merged, and `null` ignores. */
  merge: z.array(z.strictObject({ from: text, to: text.nullable() })).default([]),
  /** A metadata field to break the scores down by. */
  by: text.optional(),
  /** For `adjusted`: a model that tags noun phrases. The bundled Swedish one, unless given. */
  chunker: modelId.optional(),
  /** Also score the notes that the model was trained on. */
  includeTrained: z.boolean().default(false),
};
const focus = z.strictObject({
  system: z.int().min(0).default(0),
  count: z.enum(COUNTED),
  category: text.optional(),
  against: text.nullable().optional(),
  mention: text.optional(),
  seen: z.boolean().optional(),
  group: z.union([text, z.array(text)]).optional(),
});
const spans = z
  .array(z.strictObject({ start: z.int().min(0), end: z.int().min(0), category: name }))
  .default([]);

/**
 * Every call of the window and the command line. One marked "job" runs in a subprocess, reports
 * through `job` events, and settles when it ends: with `cancelled` or `stopped` if the user ended
 * it. Any call can fail with `bad-call`, `no-project`, `not-found`, `disk-full` or `internal`.
 */
export const calls = {
  "project.current": returns<ProjectInfo | undefined>()({}),
  /** Opening or creating a project locks the one that was open. Fails with `file-exists`. */
  "project.create": returns<ProjectInfo>()({ path, passphrase }, { path: "write" }),
  /** Fails with `wrong-passphrase`, `damaged-project`, `newer-project` or `project-in-use`. */
  "project.open": returns<ProjectInfo>()({ path, passphrase }, { path: "read" }),
  /** A project in memory, with synthetic notes, their gold, a model and its layer. */
  "project.demo": returns<ProjectInfo>()({}),
  /** Closes the project. Running jobs are stopped. */
  "project.lock": returns<void>()({}),

  /** Job. What an import with these options would bring, and what to ask the user first. */
  "sources.inspect": returns<Done.Inspection>()(reading, { paths: "read" }),
  /** Job. All or nothing; notes with spans also make a gold layer of the same name. */
  "sources.import": returns<Done.Imported>()(
    { ...reading, name: name.optional() },
    { paths: "read" },
  ),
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
  /** Job. With `gold`, CoNLL has the gold's notes, with a gold and a predicted column. */
  "layers.export": returns<Done.Exported>()(
    {
      layer: id,
      format: z.enum(["conll", "jsonl"]),
      gold: id.optional(),
      includeTrained: scoring.includeTrained,
      ...target,
    },
    { path: "write" },
  ),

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

  /** Job. Fails with `missing-predictions`, `all-trained` or (classification) `no-model`. */
  "scores.evaluate": returns<Evaluation>()({
    ...scoring,
    /** Adds classification only to the modes, where the layers' models are at hand. */
    classify: z.boolean().default(false),
  }),
  /** Job. The spans behind one count of that evaluation, in context. */
  "scores.examples": returns<Stored.Page<Done.NoteExample>>()({ ...scoring, focus, ...page }),
  /** Likely matches among the gold's categories for a model's. Needs no project. */
  "scores.proposeMapping": returns<Renaming[]>()({ model: z.array(text), gold: z.array(text) }),
  /** Job. A layer of predictions made elsewhere, which must cover all of the gold's notes. */
  "predictions.import": returns<Stored.Layer>()(
    { gold: id, path, name: name.optional(), format: reading.format, encoding: reading.encoding },
    { path: "read" },
  ),
  /** Job. A layer in which each of the gold's notes is tagged by a model that never saw it. */
  "predictions.crossValidate": returns<Stored.Layer>()({
    gold: id,
    recipe: name.optional(),
    folds: z.int().min(2).max(20).default(5),
    ...learning,
  }),
  /** Job. Writes the very report that the user was shown. */
  "reports.save": returns<void>()(
    { content: z.string(), encoding: z.enum(["utf8", "base64"]).default("utf8"), ...target },
    { path: "write" },
  ),

  "termLists.list": returns<Stored.TermList[]>()({}),
  "termLists.create": returns<Stored.TermList>()({ name, terms: terms.default([]) }),
  /** Job. A table with the columns term and label. */
  "termLists.import": returns<Stored.TermList>()(
    { path, name: name.optional(), encoding: reading.encoding },
    { path: "read" },
  ),
  /** In alphabetical order. `query` is part of a term, in any letter case. */
  "termLists.read": returns<Stored.Page<Term>>()({
    id,
    query: z.string().max(1000).optional(),
    category: name.optional(),
    ...page,
  }),
  /** Renames, removes and then adds, as one change. */
  "termLists.edit": returns<Stored.TermList>()({
    id,
    name: name.optional(),
    remove: terms.default([]),
    add: terms.default([]),
  }),
  /** Job. */
  "termLists.export": returns<void>()({ id, ...target }, { path: "write" }),
  "termLists.delete": returns<void>()({ id }),
  /** The names of each picked node and all its descendants, from one or several taxonomies. */
  "termLists.fromTaxonomies": returns<Stored.TermList>()({
    name,
    picks: z.array(z.strictObject({ taxonomy: id, code: z.string(), category: name })).min(1),
  }),

  /** Job. One file, or the files or folder of a SNOMED CT release. */
  "taxonomies.load": returns<TaxonomyInfo>()(
    { paths, encoding: reading.encoding },
    { paths: "read" },
  ),
  "taxonomies.list": returns<TaxonomyInfo[]>()({}),
  /** The roots, unless a parent's code is given. */
  "taxonomies.children": returns<TaxonomyNode[]>()({ id, parent: z.string().optional() }),
  /** By code or name. `ancestors` leads from a root down to the node's parent. */
  "taxonomies.search": returns<TaxonomyHit[]>()({
    id,
    query: z.string().max(1000),
    limit: page.limit,
  }),

  /** Needs no project. */
  "recipes.list": returns<RecipeInfo[]>()({}),
  /** The project's models, then the bundled ones. */
  "models.list": returns<Stored.ModelInfo[]>()({}),
  /** Job. Learns from a gold layer, a term list or both. */
  "models.train": returns<Stored.ModelInfo>()({
    recipe: name.optional(),
    gold: id.optional(),
    /** A gold layer for early stopping. Without it, part of the gold is held out. */
    dev: id.optional(),
    termList: id.optional(),
    /** Use the notes that no gold layer covers or has drawn to annotate, except copies of such. */
    unlabelled: z.boolean().default(true),
    /** For `dnn`. */
    embeddings: id.optional(),
    /** For `bow`. The bundled Swedish one, unless given. */
    chunker: modelId.optional(),
    ...learning,
  }),
  /** Job. */
  "models.import": returns<Stored.ModelInfo>()({ path, name: name.optional() }, { path: "read" }),
  /** Job. The file is not encrypted, and can hold words of the notes. */
  "models.export": returns<void>()({ id: modelId, ...target }, { path: "write" }),
  /** The layers that it made stay. */
  "models.delete": returns<void>()({ id }),

  /** Runs of `models.train` that were stopped or interrupted after a checkpoint. */
  "trainings.list": returns<Stored.StoppedTraining[]>()({}),
  /** Job. Fails with `training-data-changed` if its gold or terms are no longer the same. */
  "trainings.resume": returns<Stored.ModelInfo>()({ id }),
  "trainings.delete": returns<void>()({ id }),

  /** Those learned alone, imported, or learned on the way to a `dnn` model. */
  "embeddings.list": returns<Stored.EmbeddingsInfo[]>()({}),
  /** The settings of `embeddings.train`. Needs no project. */
  "embeddings.settings": returns<RecipeInfo["settings"]>()({}),
  /** Job. Learns from a source's notes, or else from the project's unlabelled ones. */
  "embeddings.train": returns<Stored.EmbeddingsInfo>()({ source: id.optional(), ...learning }),
  /** Job. Reads word2vec text. */
  "embeddings.import": returns<Stored.EmbeddingsInfo>()(
    { path, name: name.optional() },
    { path: "read" },
  ),
  /** Job. Writes word2vec text. */
  "embeddings.export": returns<void>()({ id, ...target }, { path: "write" }),
  /** Nearest first; none if the token is not in the vocabulary. */
  "embeddings.neighbours": returns<Neighbour[]>()({
    id,
    token: name,
    count: z.int().min(1).max(100).default(10),
  }),
  "embeddings.delete": returns<void>()({ id }),

  /** Those queued or running. */
  "jobs.list": returns<Job[]>()({}),
  /** Ends a job and drops all that it did. */
  "jobs.cancel": returns<void>()({ id }),
  /** Ends a job; a training keeps its last checkpoint and appears in `trainings.list`. */
  "jobs.stop": returns<void>()({ id }),
};
