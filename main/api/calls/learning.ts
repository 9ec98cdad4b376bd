import { z } from "zod";
import type { Neighbour } from "../../learning/embeddings.ts";
import type * as Stored from "../../store/records.ts";
import type { RecipeInfo } from "../views.ts";
import { id, learning, modelId, name, path, returns, target } from "./shapes.ts";

const training = {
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
  /** For `transformer`: the model to fine-tune. */
  base: modelId.optional(),
  /** A model that tags the unlabelled notes, to be learned from beside the gold. */
  teacher: modelId.optional(),
  ...learning,
};

export const learningCalls = {
  /** Needs no project. */
  "recipes.list": returns<RecipeInfo[]>()({}),
  /** The project's models, then the bundled ones. */
  "models.list": returns<Stored.ModelInfo[]>()({}),
  /** Job. Learns from a gold layer, a term list, a teacher, or several of them. */
  "models.train": returns<Stored.ModelInfo>()(training),
  /** Job. About how many seconds that would take on the CPU. Only `transformer` can tell. */
  "models.estimate": returns<number | undefined>()(training),
  /** Whether a dropped path is a model file or a Hugging Face folder, by its name or files. */
  "models.recognise": returns<boolean>()({ path }, { path: "read" }),
  /** Job. Of a model file or a Hugging Face folder. */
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
};
