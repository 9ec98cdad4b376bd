import type { z } from "zod";
import type { Reply } from "../jobs/failure.ts";
import type { Job } from "../jobs/job.ts";
import type { calls } from "./calls.ts";

export type { Reply } from "../jobs/failure.ts";
export type * from "../jobs/job.ts";
export type { LossPoint } from "../learning/training.ts";
export type { Device, DeviceChoice } from "../neural/device.ts";
export type { Agreement } from "../scoring/agreement.ts";
export type * from "../scoring/evaluation.ts";
export type { Focus } from "../scoring/examples.ts";
export type { Renaming } from "../scoring/mapping.ts";
export type * from "../store/records.ts";
export type * from "../store/work-records.ts";
export type { TaxonomyNode } from "../terms/taxonomy.ts";
export type { QualifierFilter } from "../text/span-filter.ts";
export type * from "../workflows/results.ts";
export type { ProjectInfo, Setting, TaxonomyInfo } from "./views.ts";

export type CallName = keyof typeof calls;
export type Args<Name extends CallName> = z.input<(typeof calls)[Name]["args"]>;
export type Result<Name extends CallName> = NonNullable<(typeof calls)[Name]["result"]>[0];

/** Each is the first part of a `list` call's name. A change of sources or layers changes notes. */
export type Topic = "sources" | "layers" | "termLists" | "models" | "embeddings" | "trainings";

export type ApiEvent =
  /** A job was queued, advanced (a few times a second at most) or ended. */
  | { type: "job"; job: Job }
  /** These lists are out of date. */
  | { type: "changed"; topics: Topic[] }
  /** The project was locked. Its jobs go on, and `released` follows when its file is closed. */
  | { type: "locked"; path?: string }
  | { type: "released" }
  /** The project's process died. Nothing acknowledged is lost; the project must be opened again. */
  | { type: "crashed" };

export interface Api {
  /** Rejects with a `UserError`, whose `code` tells failures apart. */
  call: <Name extends CallName>(name: Name, args: Args<Name>) => Promise<Result<Name>>;
  /** For untrusted input and for Electron's IPC, which drops an error's code. Never rejects. */
  dispatch: (name: unknown, args: unknown) => Promise<Reply<unknown>>;
  /** Returns the function that unsubscribes. */
  subscribe: (listener: (event: ApiEvent) => void) => () => void;
  /** Stops the jobs, closes the project and ends the subprocesses. */
  close: () => Promise<void>;
}
