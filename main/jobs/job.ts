import type { LossPoint, TrainingProgress } from "../learning/training.ts";
import type { Failure } from "./failure.ts";

export type JobKind =
  | "inspect"
  | "import"
  | "train"
  | "embeddings"
  | "tag"
  | "score"
  | "export"
  | "backup"
  | "passphrase"
  | "restore";

export interface Progress {
  stage:
    | TrainingProgress["stage"]
    | "reading"
    | "tagging"
    | "scoring"
    | "writing"
    | "copying"
    | "encrypting"
    | "checking";
  /** From 0 to 1; missing while the size of the work is unknown. */
  fraction?: number;
  /** Notes done so far. */
  notes?: number;
  point?: LossPoint;
}

export interface Job extends Partial<Omit<Progress, "point">> {
  id: number;
  kind: JobKind;
  /** The name of the source, model, layer or file that it works on. */
  name: string;
  state: "queued" | "running" | "done" | "failed" | "cancelled" | "stopped";
  secondsLeft?: number;
  /** The loss so far, from the very start even after resuming. */
  curve: LossPoint[];
  /** Whether there is a checkpoint, so that stopping keeps what was learned. */
  resumable: boolean;
  failure?: Failure;
}
