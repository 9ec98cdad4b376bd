import { once } from "node:events";
import { UserError } from "../text/user-error.ts";
import { failureOf } from "./failure.ts";
import { JobProcess } from "./job-process.ts";
import type { Job, JobKind, Progress } from "./job.ts";
import { timeLeft } from "./time-left.ts";

const EVENT_MS = 200;

/**
 * Jobs in one lane run one at a time: those that use every core, and imports, which must see each
 * other's notes. The rest start at once.
 */
const LANES: Partial<Record<JobKind, string>> = {
  train: "cores",
  embeddings: "cores",
  tag: "cores",
  import: "import",
};

export interface Running {
  job: Job;
  /** Aborted when the job is cancelled or stopped. */
  signal: AbortSignal;
  /** Runs a task of the entry module in the job's subprocess, which may call the methods of `host`. */
  runTask: (task: string, request: unknown, host: object) => Promise<unknown>;
}

interface Entry {
  job: Job;
  /** Aborted with the error that the job's call will fail with. */
  ending: AbortController;
  settled: Promise<unknown>;
}

export class JobQueue {
  readonly #module: URL;
  readonly #emit: (job: Job) => void;
  readonly #entries = new Map<number, Entry>();
  #lastId = 0;

  constructor(module: URL, emit: (job: Job) => void) {
    this.#module = module;
    this.#emit = emit;
  }

  list(): Job[] {
    return Array.from(this.#entries.values(), ({ job }) => job);
  }

  run<Result>(
    kind: JobKind,
    name: string,
    work: (running: Running) => Promise<Result>,
  ): Promise<Result> {
    const job: Job = {
      id: ++this.#lastId,
      kind,
      name,
      state: "queued",
      curve: [],
      resumable: false,
    };
    const ending = new AbortController();
    const ahead = [...this.#entries.values()]
      .filter((other) => LANES[kind] && LANES[other.job.kind] === LANES[kind])
      .map((other) => other.settled);
    const result = this.#live(job, ending.signal, ahead, work);
    this.#entries.set(job.id, { job, ending, settled: result.catch(() => {}) });
    return result;
  }

  /** Kills the job's subprocess, and waits until it has been cleaned up after. */
  async end(id: number, how: "cancelled" | "stopped"): Promise<void> {
    const entry = this.#entries.get(id);
    entry?.ending.abort(new UserError(how, `The job was ${how}.`));
    await entry?.settled;
  }

  async #live<Result>(
    job: Job,
    signal: AbortSignal,
    ahead: Promise<unknown>[],
    work: (running: Running) => Promise<Result>,
  ): Promise<Result> {
    const estimate = timeLeft();
    let timer: NodeJS.Timeout | undefined;
    const report = ({ point, ...progress }: Progress): void => {
      Object.assign(job, progress, { secondsLeft: estimate(progress.fraction ?? 0) });
      if (point) job.curve.push(point);
      timer ??= setTimeout(() => {
        timer = undefined;
        this.#emit(job);
      }, EVENT_MS);
    };

    let child: JobProcess | undefined;
    const runTask: Running["runTask"] = async (task, request, host) => {
      try {
        signal.throwIfAborted();
        const result = await (child ??= new JobProcess(this.#module, report)).run(
          task,
          request,
          host,
        );
        signal.throwIfAborted();
        return result;
      } catch (error) {
        await child?.kill();
        throw signal.aborted ? signal.reason : error;
      }
    };
    signal.addEventListener("abort", () => void child?.kill());

    try {
      if (ahead.length > 0) this.#emit(job);
      await Promise.race([Promise.all(ahead), once(signal, "abort")]);
      signal.throwIfAborted();
      job.state = "running";
      this.#emit(job);
      const result = await work({ job, signal, runTask });
      job.state = "done";
      return result;
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code === "cancelled" || failure.code === "stopped") job.state = failure.code;
      else Object.assign(job, { state: "failed", failure });
      throw error;
    } finally {
      await child?.kill();
      clearTimeout(timer);
      this.#entries.delete(job.id);
      this.#emit(job);
    }
  }
}
