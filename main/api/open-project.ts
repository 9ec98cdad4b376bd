import { hash, timingSafeEqual } from "node:crypto";
import { chmodSync, chownSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import {
  keyOf,
  openProject,
  withFileAtRest,
  wrongPassphrase,
  type Db,
} from "../store/connection.ts";
import type { AuditEvent } from "../store/work-records.ts";
import { UserError } from "../text/user-error.ts";
import { isSameFile } from "../workflows/drafts.ts";
import { putInPlace, removeDraft, writeCopy } from "./copies.ts";
import { Project } from "./project.ts";
import type { ApiEvent, ProjectInfo } from "./types.ts";

/** Colleagues who could open a shared project still can. */
function copyAccess(from: string, to: string): void {
  const { mode, uid, gid } = statSync(from);
  try {
    chmodSync(to, mode);
    chownSync(to, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // USB sticks and many network drives have no owners.
  }
}

function jobRunning(): UserError {
  return new UserError("job-running", "Wait for the running work to end, or cancel it.");
}

/** A project with its file and passphrase, from opening to closing, locked or not. */
export class OpenProject {
  project: Project;
  /** How many calls on it have not been answered. */
  calls = 0;
  /** Empty for the demo, as is its passphrase. */
  readonly file: string;
  #passphrase: string;
  #closed = false;
  #rekeyed: Promise<unknown> | undefined;
  readonly #emit: (event: ApiEvent) => void;

  constructor(db: Db, info: ProjectInfo, passphrase: string, emit: (event: ApiEvent) => void) {
    this.file = info.path ? realpathSync(info.path) : "";
    this.#passphrase = passphrase;
    this.#emit = emit;
    this.project = new Project(db, info, emit);
    // A killed change of passphrase leaves a copy, in which notes would outlive their deletion.
    if (this.file) removeDraft(this.#rekeyDraft);
  }

  get #rekeyDraft(): string {
    return `${this.file}.rekey.partial`;
  }

  get working(): boolean {
    return this.calls > 0 || this.project.jobs.list().length > 0;
  }

  checkPassphrase(given: string): void {
    const digest = (passphrase: string): Buffer => hash("sha256", keyOf(passphrase), "buffer");
    if (!timingSafeEqual(digest(given), digest(this.#passphrase))) throw wrongPassphrase();
  }

  /** For what has already happened, and must not seem to fail: a full disk locks nobody out. */
  record(event: AuditEvent): void {
    if (this.#rekeyed) return void this.#rekeyed.then(() => this.record(event));
    try {
      this.project.log(event);
    } catch {
      // The next edit reports the disk.
    }
  }

  async backUp(target: { path: string; overwrite: boolean }): Promise<void> {
    const [from, passphrase] = [this.#savedFile(), this.#passphrase];
    if ([from, `${from}-wal`].some((own) => isSameFile(own, target.path))) {
      throw new UserError("file-is-project", "A backup cannot replace the project's own file.");
    }
    const file = basename(target.path);
    await this.project.job({ kind: "backup", name: file }, ({ db, run }) =>
      writeCopy(target, async (draft) => {
        await withFileAtRest(db, () => run("copyProject", { from, to: draft, passphrase }));
        await run("finishCopy", { path: draft, passphrase });
      }),
    );
    this.record({ action: "exported", thing: "backup", file });
  }

  async changePassphrase(passphrase: string, next: string): Promise<void> {
    this.#savedFile();
    this.checkPassphrase(passphrase);
    if (this.#rekeyed) throw jobRunning();
    const change = this.#rekey(next).finally(() => (this.#rekeyed = undefined));
    this.#rekeyed = change.catch(() => {});
    await change;
    this.record({ action: "changed", thing: "passphrase" });
  }

  /** The file is never changed in place: a checked copy takes its name in one step. */
  async #rekey(next: string): Promise<void> {
    const { project, file } = this;
    const [draft, passphrase] = [this.#rekeyDraft, this.#passphrase];
    try {
      await project.job({ kind: "passphrase", name: project.info.name }, async ({ db, run }) => {
        if (project.jobs.list().length > 1) throw jobRunning();
        db.pragma("query_only = ON");
        await withFileAtRest(db, () => run("copyProject", { from: file, to: draft, passphrase }));
        await run("finishCopy", { path: draft, passphrase, next });
      });
      copyAccess(file, draft);
      await project.close();
      putInPlace(draft, file);
      this.#passphrase = next;
    } finally {
      removeDraft(draft);
      if (project.db.open) project.db.pragma("query_only = OFF");
      else if (!this.#closed) this.#reopen();
    }
  }

  #reopen(): void {
    const { info, annotator } = this.project;
    this.project = new Project(openProject(this.file, this.#passphrase), info, this.#emit);
    this.project.annotator = annotator;
  }

  #savedFile(): string {
    if (this.file) return this.file;
    throw new UserError("demo-not-saved", "The demo has no file and no passphrase.");
  }

  /** Stops its jobs. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.project.close();
    await this.#rekeyed;
  }
}
