import { z } from "zod";
import type { Job } from "../../jobs/job.ts";
import type { ProjectInfo } from "../views.ts";
import { id, path, returns } from "./shapes.ts";

const passphrase = z.string().min(1).max(1024);

export const projectCalls = {
  "project.current": returns<ProjectInfo | undefined>()({}),
  /** Opening or creating a project locks the one that was open. Fails with `file-exists`. */
  "project.create": returns<ProjectInfo>()({ path, passphrase }, { path: "write" }),
  /** Fails with `wrong-passphrase`, `damaged-project`, `newer-project` or `project-in-use`. */
  "project.open": returns<ProjectInfo>()({ path, passphrase }, { path: "read" }),
  /** A project in memory, with synthetic notes, their gold, a model and its layer. */
  "project.demo": returns<ProjectInfo>()({}),
  /** Closes the project. Running jobs are stopped. */
  "project.lock": returns<void>()({}),

  /** Those queued or running. */
  "jobs.list": returns<Job[]>()({}),
  /** Ends a job and drops all that it did. */
  "jobs.cancel": returns<void>()({ id }),
  /** Ends a job; a training keeps its last checkpoint and appears in `trainings.list`. */
  "jobs.stop": returns<void>()({ id }),
};
