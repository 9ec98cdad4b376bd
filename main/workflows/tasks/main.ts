import { serveTasks } from "../../jobs/job-process.ts";
import { exportEmbeddings, importEmbeddings, trainEmbeddings } from "./embeddings.ts";
import { compareLayers, scoreLayer } from "./evaluate.ts";
import { exportLayer } from "./export.ts";
import type { HostMethods } from "./host.ts";
import { importNotes, inspect } from "./import.ts";
import { exportModel, importModel } from "./models.ts";
import { tag } from "./tag.ts";
import { exportTerms, importTerms } from "./term-lists.ts";
import { train } from "./train.ts";

/** What a job's subprocess can be asked to do. This module is its entry point. */
const tasks = {
  inspect,
  importNotes,
  tag,
  train,
  scoreLayer,
  compareLayers,
  exportLayer,
  importTerms,
  exportTerms,
  importModel,
  exportModel,
  trainEmbeddings,
  importEmbeddings,
  exportEmbeddings,
};

export type Tasks = typeof tasks;

serveTasks<HostMethods>(tasks);
