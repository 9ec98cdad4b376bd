import { constants, getPriority, setPriority } from "node:os";
import { connect, startProcess, type Remote } from "./channel.ts";
import type { Progress } from "./job.ts";

type Tasks = Record<string, (request: unknown) => unknown>;

/** The subprocess of one job. It runs tasks of its module, which call back to a host. */
export class JobProcess {
  readonly #host: object;
  readonly #tasks: Remote<Tasks>;
  readonly kill: () => Promise<unknown>;

  constructor(module: URL, report: (progress: Progress) => void) {
    const child = startProcess(module, "inherit");
    const gone = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    this.#host = { report };
    this.#tasks = connect<Tasks>(child, this.#host);
    this.kill = () => {
      // Messages still in the pipe must not write to what the caller is about to sweep.
      child.removeAllListeners("message");
      // Nothing gentler reaches a process that is busy in ONNX Runtime.
      child.kill("SIGKILL");
      return gone;
    };
  }

  run(task: string, request: unknown, host: object): Promise<unknown> {
    Object.assign(this.#host, host);
    return this.#tasks[task](request);
  }
}

/** The other side: serves tasks in the subprocess, which dies with its parent. */
export function serveTasks<Host>(
  tasks: Record<
    string,
    (request: never, host: Remote<Host>, report: (progress: Progress) => void) => unknown
  >,
): void {
  // The window and the project's process come first. Only an administrator may raise a priority.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const parent = process.ppid;
  const die = (): void => void process.kill(process.pid, "SIGKILL");
  const report = (progress: Progress): void => {
    // A task that never yields would not hear the disconnection.
    if (process.ppid !== parent) die();
    host.report(progress).catch(die);
  };
  const bound = Object.entries(tasks).map(([name, task]) => [
    name,
    (request: never) => task(request, host as Remote<Host>, report),
  ]);
  const host = connect<{ report: typeof report }>(process, Object.fromEntries(bound) as object);
  process.on("disconnect", die);
}
