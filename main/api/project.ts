import { realpathSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Job, JobKind } from "../jobs/job.ts";
import { JobQueue } from "../jobs/queue.ts";
import { logEvent } from "../store/audit.ts";
import type { Db } from "../store/connection.ts";
import {
  beginItem,
  getItem,
  hiddenItems,
  hideItem,
  listItems,
  type ItemKind,
} from "../store/items.ts";
import { countMentions } from "../store/mentions.ts";
import { sweep } from "../store/sweep.ts";
import { indexNotes } from "../store/text-index.ts";
import type { AuditEvent } from "../store/work-records.ts";
import { UserError } from "../text/user-error.ts";
import { isSameFile, leavingNoDraft } from "../workflows/drafts.ts";
import { hostOf, type HostMethods } from "../workflows/tasks/host.ts";
import type { Tasks } from "../workflows/tasks/main.ts";
import { checkNotRekeying } from "./copies.ts";
import { History, type Action, type Outcome } from "./history.ts";
import type { ApiEvent, ProjectInfo, Topic } from "./types.ts";

export const TASKS = new URL(`../workflows/tasks/main${extname(import.meta.url)}`, import.meta.url);

/** What the steps of a job work with. */
export interface Steps {
  db: Db;
  job: Job;
  signal: AbortSignal;
  begin: HostMethods["begin"];
  /** Runs a task in the job's subprocess. `methods` are added to what it may call. */
  run: <Name extends keyof Tasks>(
    task: Name,
    request: Parameters<Tasks[Name]>[0],
    methods?: object,
  ) => Promise<Awaited<ReturnType<Tasks[Name]>>>;
}

/** An open project: its database and its jobs. */
export class Project {
  readonly db: Db;
  readonly info: ProjectInfo;
  readonly jobs: JobQueue;
  /** The person who unlocked it. */
  annotator = "";
  readonly #histories = new Map<string, History>();
  /** Checkpoints of runs that are under way, and so are not listed as stopped. */
  readonly liveCheckpoints = new Set<number>();
  readonly #closer = new AbortController();
  readonly closing = this.#closer.signal;
  /** The database and its log, which SQLite keeps beside the file that a link leads to. */
  readonly #files: string[];
  readonly #emit: (event: ApiEvent) => void;
  /** The hidden items of jobs under way. */
  readonly #filling = new Set<number>();
  #sweeps: Promise<unknown> = Promise.resolve();

  constructor(db: Db, info: ProjectInfo, emit: (event: ApiEvent) => void) {
    this.db = db;
    this.info = info;
    const file = info.path && realpathSync(info.path);
    this.#files = file ? [file, `${file}-wal`] : [];
    this.#emit = emit;
    this.jobs = new JobQueue(TASKS, (job) => emit({ type: "job", job }));
    void this.sweep(hiddenItems(db)).then(() => this.#index());
  }

  get history(): History {
    const { db, annotator } = this;
    if (!this.#histories.has(annotator)) this.#histories.set(annotator, new History(db, annotator));
    return this.#histories.get(annotator)!;
  }

  perform(action: Action): Promise<Outcome> {
    return this.history.perform(action).finally(() => this.changed("layers"));
  }

  log(event: AuditEvent, annotator = this.annotator): void {
    logEvent(this.db, annotator, event);
  }

  /** Never fails: a search reads the notes that could not be indexed, as on a full disk. */
  async #index(): Promise<void> {
    if (this.db.open) await indexNotes(this.db, { all: true }).catch(() => {});
  }

  /** Counts the newest layer's mentions ahead of the first question about them. */
  #countAhead(): void {
    const newest = listItems(this.db, "layer").at(-1);
    if (newest) countMentions(this.db, newest.id).catch(() => {});
  }

  changed(...topics: Topic[]): void {
    this.#emit({ type: "changed", topics });
  }

  /** Never fails: what cannot be swept now, as on a full disk, stays hidden until the next opening. */
  sweep(items: number[]): Promise<unknown> {
    return (this.#sweeps = this.#sweeps.then(() => sweep(this.db, items)).catch(() => {}));
  }

  async delete(kind: ItemKind, id: number, topic: Topic): Promise<void> {
    hideItem(this.db, getItem(this.db, kind, id).id);
    this.changed(topic);
    await this.sweep([id]);
  }

  /** Queues a job. What it began and did not publish, or hid, is swept, however it ends. */
  async job<Result>(
    { kind, name, changes }: { kind: JobKind; name: string; changes?: Topic[] },
    work: (steps: Steps) => Promise<Result>,
  ): Promise<Result> {
    const { db } = this;
    checkNotRekeying(db);
    const begun = new Set<number>();
    const host = hostOf(db, (itemKind) => {
      const item = beginItem(db, itemKind);
      this.#filling.add(item);
      begun.add(item);
      return item;
    });
    try {
      return await this.jobs.run(kind, name, async ({ job, signal, runTask }) => {
        // A job must not meet notes that are half deleted.
        await this.#sweeps;
        signal.throwIfAborted();
        const run = (task: string, request: unknown, methods?: object): unknown =>
          runTask(task, request, { ...host, ...methods });
        const result = await work({ db, job, signal, begin: host.begin, run: run as Steps["run"] });
        if (changes?.includes("sources")) await this.#index();
        if (changes?.includes("layers")) this.#countAhead();
        return result;
      });
    } finally {
      if (changes) this.changed(...changes);
      for (const item of begun) this.#filling.delete(item);
      if (db.open) void this.sweep(hiddenItems(db).filter((item) => !this.#filling.has(item)));
    }
  }

  exportJob<Result>(path: string, work: (steps: Steps) => Promise<Result>): Promise<Result> {
    return this.job({ kind: "export", name: basename(path) }, (steps) => {
      if (this.#files.some((file) => isSameFile(path, file))) {
        throw new UserError("file-is-project", "An export cannot replace the project's own file.");
      }
      return leavingNoDraft(path, () => work(steps));
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.jobs.list().map((job) => this.jobs.end(job.id, "stopped")));
    this.#closer.abort();
    await this.#sweeps;
    this.db.close();
  }
}
