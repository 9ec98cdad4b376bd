import { z } from "zod";
import { MODES, type Evaluation } from "../../scoring/evaluation.ts";
import type { Renaming } from "../../scoring/mapping.ts";
import { COUNTED } from "../../scoring/outcomes.ts";
import type * as Stored from "../../store/records.ts";
import type * as Done from "../../workflows/results.ts";
import { reading } from "./exchange.ts";
import { id, learning, modelId, name, page, path, returns, target, text } from "./shapes.ts";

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

export const scoringCalls = {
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
};
