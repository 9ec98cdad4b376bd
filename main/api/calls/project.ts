import type { Job } from "../../jobs/job.ts";
import type { ProjectInfo } from "../views.ts";
import { id, name, passphrase, path, returns, target } from "./shapes.ts";

/** Who is at work. Unless given, `CHARTMARK_ANNOTATOR` or else the system's user name. */
const annotator = name.optional();

export const projectCalls = {
  "project.current": returns<ProjectInfo | undefined>()({}),
  /** The name of the person who unlocked the project. */
  "project.annotator": returns<string>()({}),
  /** Opening, creating or restoring a project locks the one that was open. Fails with `file-exists`. */
  "project.create": returns<ProjectInfo>()({ path, passphrase, annotator }, { path: "write" }),
  /** Fails with `wrong-passphrase`, `damaged-project`, `newer-project` or `project-in-use`. */
  "project.open": returns<ProjectInfo>()({ path, passphrase, annotator }, { path: "read" }),
  /** A project in memory, with synthetic notes, their gold, a model and its layer. */
  "project.demo": returns<ProjectInfo>()({}),
  /**
   * Running jobs go on unseen, and the file closes after the last. Calls that are still out fail
   * with `locked`. The demo closes at once.
   */
  "project.lock": returns<void>()({}),
  /** The project that was locked last, unless one has been opened since. */
  "project.locked": returns<{ path: string; working: boolean } | undefined>()({}),
  /** Job. A checked copy of the project as it is now, under the same passphrase. Work can go on. */
  "project.backUp": returns<void>()(target, { path: "write" }),
  /** Job. Checks a backup, makes a new project of it and opens that. It never replaces a file. */
  "project.restore": returns<ProjectInfo>()(
    { backupPath: path, path, passphrase, annotator },
    { backupPath: "read", path: "write" },
  ),
  /** Job. Fails with `job-running`. Meanwhile, edits and jobs fail with `changing-passphrase`. */
  "project.changePassphrase": returns<void>()({ passphrase, next: passphrase }),

  /** Those queued or running. */
  "jobs.list": returns<Job[]>()({}),
  /** Those that ended while the project was locked. Each is given once. */
  "jobs.missed": returns<Job[]>()({}),
  /** Ends a job and drops all that it did. */
  "jobs.cancel": returns<void>()({ id }),
  /** Ends a job; a training keeps its last checkpoint and appears in `trainings.list`. */
  "jobs.stop": returns<void>()({ id }),
};
