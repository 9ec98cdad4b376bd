import type { z } from "zod";
import type { Model } from "../learning/model-file.ts";
import type { Parts } from "../learning/parts.ts";
import type { Tagger } from "../learning/tagger.ts";
import type { TrainingData, TrainingRun } from "../learning/training.ts";
import type { Device, Provider } from "../neural/device.ts";

export interface Trained<Settings> {
  categories: string[];
  parts: Parts;
  /** The settings in the end, where training chose some of them. */
  settings?: Settings;
  /** The CPU, unless given. */
  device?: Device;
}

export interface Recipe<Settings> {
  train: (data: TrainingData, settings: Settings, run: TrainingRun) => Promise<Trained<Settings>>;
  /** A tagger on one thread. */
  load: (model: Model, settings: Settings, provider: Provider) => Promise<Tagger>;
}

/** What is known of a recipe without loading its code, or ONNX Runtime with it. */
export interface RecipeEntry<Settings> {
  /** Flat numbers, booleans and enums, each with a default and a description. */
  settings: z.ZodType<Settings>;
  /** Whether it is a network, which a GPU can run. */
  neural?: boolean;
  code: () => Promise<Recipe<Settings>>;
}
