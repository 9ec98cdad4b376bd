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
  /** About how many seconds `train` will take on the CPU, where that can be hours. */
  estimate?: (data: TrainingData, settings: Settings, threads: number) => Promise<number>;
  /** A tagger. Only a `large` recipe's is given more than one thread. */
  load: (model: Model, settings: Settings, provider: Provider, threads: number) => Promise<Tagger>;
}

/** What is known of a recipe without loading its code, or ONNX Runtime with it. */
export interface RecipeEntry<Settings> {
  /** Flat numbers, booleans and enums, each with a default and a description. */
  settings: z.ZodType<Settings>;
  /** Whether it is a network, which a GPU can run. */
  neural?: boolean;
  /** Whether its models are too large for each thread to hold a copy. They can run in int8. */
  large?: boolean;
  code: () => Promise<Recipe<Settings>>;
}
