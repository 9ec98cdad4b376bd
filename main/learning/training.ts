import type { DeviceChoice } from "../neural/device.ts";
import type { AnnotatedNote, Note, Term } from "../text/note.ts";
import type { Embeddings } from "./embeddings.ts";
import type { Model } from "./model-file.ts";

export interface TrainingData {
  gold: AnnotatedNote[];
  /** For early stopping and choosing settings. When empty, part of the gold is held out. */
  dev: AnnotatedNote[];
  terms: Term[];
  unlabelled: Note[];
  /** For `dnn`: start from these, instead of learning embeddings from `unlabelled`. */
  embeddings?: Embeddings;
  /** For `bow`: a model that tags noun phrases. */
  chunker?: Model;
  /** For `transformer`: the model to fine-tune. */
  base?: Model;
  /** Its spans in the unlabelled notes are learned from, beside the gold. */
  teacher?: Model;
}

export interface LossPoint {
  /** Which of several settings the point belongs to, when they are being compared. */
  series?: string;
  /** Passes over the data so far (fractional), or iterations for `crf`. */
  epoch: number;
  training: number;
  validation?: number;
}

export interface TrainingProgress {
  stage: "preparing" | "tagging" | "embeddings" | "tuning" | "training";
  /** Of the whole run, from 0 to 1. Early stopping may end the run before 1. */
  fraction: number;
  point?: LossPoint;
}

export interface TrainingRun {
  seed: number;
  threads: number;
  device: DeviceChoice;
  report: (progress: TrainingProgress) => void;
  /** Called now and then with all that is needed to resume. The bytes are patient data. */
  saveCheckpoint?: (checkpoint: Uint8Array) => void | Promise<void>;
  /** The last checkpoint of a stopped run on the same data, settings and seed. */
  resumeFrom?: Uint8Array;
}
