import { fork, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Api } from "../../main/api/types.ts";
import { connect } from "../../main/jobs/channel.ts";
import { root } from "../../scripts/run.ts";

/** The program under test: what runs it, and the module of the process that owns the database. */
export interface Build {
  executable: string;
  server: string;
}

export const CHECKOUT: Build = {
  executable: process.execPath,
  server: join(root, "main", "api", "server.ts"),
};

/** It starts faster, as no types need stripping. */
export const COMPILED: Build = {
  ...CHECKOUT,
  server: join(root, "dist", "main", "api", "server.js"),
};

export function packagedBuild(executable: string, resources: string): Build {
  return { executable, server: join(resources, "app.asar", "dist", "main", "api", "server.js") };
}

export const VICTIMS = ["all", "database", "job"] as const;
export type Victim = (typeof VICTIMS)[number];

/** The process that owns the database, started as the window starts it, but in a group of its own. */
export class Server {
  readonly call: Api["call"];
  readonly pid: number;
  readonly #child: ChildProcess;
  readonly #exit: Promise<unknown>;

  constructor({ executable, server }: Build) {
    this.#child = fork(server, [], {
      execPath: executable,
      execArgv: [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1", ORT_DISABLE_TELEMETRY: "1" },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      detached: true,
    });
    this.pid = this.#child.pid!;
    this.#exit = once(this.#child, "exit");
    const remote = connect<{ call: (...args: unknown[]) => unknown }>(this.#child, { emit() {} });
    this.call = remote.call as Api["call"];
  }

  /** Gives the victim that it found: with no job running, the database's process dies instead. */
  kill(victim: Victim): Victim {
    if (victim === "all") return signal(-this.pid) ? victim : "database";
    if (victim === "job") {
      const { stdout } = spawnSync("pgrep", ["-P", `${this.pid}`], { encoding: "utf8" });
      const jobs = stdout.split("\n").filter(Boolean).map(Number);
      if (jobs.filter(signal).length > 0) return victim;
    }
    signal(this.pid);
    return "database";
  }

  /** As on quitting. Resolves when the process is gone, however that came about. */
  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exit;
  }
}

function signal(pid: number): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch {
    return false;
  }
}
