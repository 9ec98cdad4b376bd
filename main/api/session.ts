import { JobQueue } from "../jobs/queue.ts";
import type { Db } from "../store/connection.ts";
import { UserError } from "../text/user-error.ts";
import { isSameFile } from "../workflows/drafts.ts";
import type { Checked } from "./checks.ts";
import { checkNotRekeying } from "./copies.ts";
import { OpenProject } from "./open-project.ts";
import { TASKS, type Project } from "./project.ts";
import type { ApiEvent, CallName, Job, ProjectInfo, Result } from "./types.ts";

/** The handlers of the calls named `Prefix`, or whose names start with it and a dot. */
export type Handlers<Prefix extends string> = {
  [Name in Extract<CallName, Prefix | `${Prefix}.${string}`>]: (
    args: Checked<Name>,
    session: Session,
  ) => Result<Name> | Promise<Result<Name>>;
};

/** These change which project is unlocked, so their answers do not belong to the one that was. */
const CHANGES_PROJECT = /^project\.(create|open|restore|demo|lock)$/;

/** Holds the one project that is unlocked, if any, and locked ones until their jobs have ended. */
export class Session {
  /** For work that comes before there is a project. */
  readonly jobs: JobQueue;
  #unlocked: OpenProject | undefined;
  readonly #locked = new Set<OpenProject>();
  #lastLocked: string | undefined;
  /** By the project's file, the jobs that ended while it was locked. */
  readonly #missed = new Map<string, Job[]>();
  readonly #emit: (event: ApiEvent) => void;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(emit: (event: ApiEvent) => void) {
    this.#emit = emit;
    this.jobs = new JobQueue(TASKS, (job) => emit({ type: "job", job }));
  }

  get current(): Project | undefined {
    return this.#unlocked?.project;
  }

  get opened(): OpenProject {
    if (this.#unlocked) return this.#unlocked;
    throw new UserError("no-project", "No project is open.");
  }

  get project(): Project {
    return this.opened.project;
  }

  get db(): Db {
    return this.project.db;
  }

  /** Runs a call. If the project is locked meanwhile, neither its result nor its error is given. */
  async serve(name: CallName, answer: () => unknown): Promise<unknown> {
    const opened = this.#unlocked;
    if (!opened || CHANGES_PROJECT.test(name)) return answer();
    opened.calls++;
    const [outcome] = await Promise.allSettled([(async () => answer())()]);
    opened.calls--;
    if (opened !== this.#unlocked) {
      this.#release();
      throw new UserError("locked", "The project was locked.");
    }
    if (outcome.status === "fulfilled") return outcome.value;
    if (outcome.reason?.code === "SQLITE_READONLY") checkNotRekeying(opened.project.db);
    throw outcome.reason;
  }

  /** Locks the project that was open. One whose jobs still run is unlocked, not connected again. */
  open(
    info: ProjectInfo,
    { passphrase, annotator }: { passphrase: string; annotator: string },
    connect: () => Db,
  ): Promise<OpenProject> {
    return this.#inTurn(async () => {
      this.#hide();
      await this.#closeIdle();
      const working = this.#lockedAt(info.path ?? "");
      working?.checkPassphrase(passphrase);
      const opened: OpenProject =
        working ??
        new OpenProject(connect(), info, passphrase, (event) => this.#pass(opened, event));
      this.#locked.delete(opened);
      opened.project.annotator = annotator;
      [this.#unlocked, this.#lastLocked] = [opened, undefined];
      return opened;
    });
  }

  lock(): Promise<void> {
    // At once, and again after an opening that may be under way.
    this.#hide();
    return this.#inTurn(() => {
      this.#hide();
      return this.#closeIdle();
    });
  }

  lastLocked(): Result<"project.locked"> {
    const path = this.#lastLocked;
    if (!path) return undefined;
    return { path, working: Boolean(this.#lockedAt(path)?.project.jobs.list().length) };
  }

  takeMissed(): Job[] {
    const { file } = this.opened;
    const jobs = this.#missed.get(file) ?? [];
    this.#missed.delete(file);
    return jobs;
  }

  /** Stops every job and closes every file. */
  async close(): Promise<void> {
    await Promise.all(this.jobs.list().map(({ id }) => this.jobs.end(id, "stopped")));
    await this.#inTurn(() => {
      this.#hide();
      return Promise.all([...this.#locked].map((opened) => opened.close()));
    });
  }

  #lockedAt(path: string): OpenProject | undefined {
    return [...this.#locked].find(({ file }) => isSameFile(file, path));
  }

  #hide(): void {
    const opened = this.#unlocked;
    if (!opened) return;
    [this.#unlocked, this.#lastLocked] = [undefined, opened.project.info.path];
    this.#locked.add(opened);
    this.#emit({ type: "locked", path: this.#lastLocked });
  }

  /** A job's events name files and sources, so a locked project's are kept back. */
  #pass(opened: OpenProject, event: ApiEvent): void {
    if (opened === this.#unlocked) return this.#emit(event);
    if (event.type !== "job" || ["queued", "running"].includes(event.job.state)) return;
    const { file } = opened;
    if (file) this.#missed.set(file, [...(this.#missed.get(file) ?? []), event.job]);
    this.#release();
  }

  #release(): void {
    this.#inTurn(() => this.#closeIdle()).catch(() => {});
  }

  async #closeIdle(): Promise<void> {
    for (const opened of this.#locked) {
      if (opened.file && opened.working) continue;
      this.#locked.delete(opened);
      await opened.close();
      this.#emit({ type: "released" });
    }
  }

  /** One change at a time, so that a double click cannot leave a file open and locked. */
  #inTurn<Next>(next: () => Promise<Next>): Promise<Next> {
    const change = this.#changes.then(next);
    this.#changes = change.catch(() => {});
    return change;
  }
}
