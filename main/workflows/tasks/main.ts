import { serveTasks } from "../../jobs/job-process.ts";
import type { Host, HostMethods, Report } from "./host.ts";

type Task = (request: never, host: Host, report: Report) => unknown;

/** Loads a task's code when it is run: most of a short job's time is spent starting. */
function lazy<Name extends string, Module extends Record<Name, Task>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const task: Task = async (...args) => (await load())[name](...args);
  return task as Module[Name];
}

/** What a job's subprocess can be asked to do. This module is its entry point. */
const tasks = {
  inspect: lazy(() => import("./import.ts"), "inspect"),
  importNotes: lazy(() => import("./import.ts"), "importNotes"),
  tag: lazy(() => import("./tag.ts"), "tag"),
  train: lazy(() => import("./train.ts"), "train"),
  estimateTraining: lazy(() => import("./train.ts"), "estimateTraining"),
  scoreLayers: lazy(() => import("./evaluate.ts"), "scoreLayers"),
  listExamples: lazy(() => import("./evaluate.ts"), "listExamples"),
  importPredictions: lazy(() => import("./predictions.ts"), "importPredictions"),
  crossValidate: lazy(() => import("./predictions.ts"), "crossValidate"),
  learningCurve: lazy(() => import("./teaching.ts"), "learningCurve"),
  trainedOnNotes: lazy(() => import("./teaching.ts"), "trainedOnNotes"),
  sendLayer: lazy(() => import("./layer-files.ts"), "sendLayer"),
  receiveLayer: lazy(() => import("./layer-files.ts"), "receiveLayer"),
  exportLayer: lazy(() => import("./export.ts"), "exportLayer"),
  importTerms: lazy(() => import("./term-lists.ts"), "importTerms"),
  exportTerms: lazy(() => import("./term-lists.ts"), "exportTerms"),
  importModel: lazy(() => import("./models.ts"), "importModel"),
  exportModel: lazy(() => import("./models.ts"), "exportModel"),
  trainEmbeddings: lazy(() => import("./embeddings.ts"), "trainEmbeddings"),
  importEmbeddings: lazy(() => import("./embeddings.ts"), "importEmbeddings"),
  exportEmbeddings: lazy(() => import("./embeddings.ts"), "exportEmbeddings"),
  copyProject: lazy(() => import("./copies.ts"), "copyProject"),
  finishCopy: lazy(() => import("./copies.ts"), "finishCopy"),
};

export type Tasks = typeof tasks;

serveTasks<HostMethods>(tasks);
