import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import { connect, startProcess, type Remote } from "../jobs/channel.ts";
import { replyOf } from "../jobs/failure.ts";
import type { Api, ApiEvent } from "./types.ts";

interface Server {
  call: (name: unknown, args: unknown) => unknown;
}

const SERVER = new URL(`./server${extname(import.meta.url)}`, import.meta.url);

/**
 * Starts the subprocess that owns the database, checks every call and starts the jobs. If it
 * dies, the next call starts another. With `readsInput`, its jobs can read standard input.
 */
export function startApi({ readsInput = false } = {}): Api {
  const listeners = new Set<(event: ApiEvent) => void>();
  const emit = (event: ApiEvent): void => listeners.forEach((listener) => listener(event));
  let running: { child: ChildProcess; server: Remote<Server> } | undefined = start();

  function start(): NonNullable<typeof running> {
    const child = startProcess(SERVER, readsInput ? "inherit" : "ignore");
    child.once("exit", () => {
      if (running?.child !== child) return;
      running = undefined;
      emit({ type: "crashed" });
    });
    return { child, server: connect<Server>(child, { emit }) };
  }

  const call = (name: unknown, args: unknown): Promise<unknown> =>
    (running ??= start()).server.call(name, args);

  return {
    call: call as Api["call"],
    dispatch: (name, args) => replyOf(() => call(name, args)),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      const child = running?.child;
      running = undefined;
      if (!child?.connected) return;
      child.disconnect();
      await once(child, "exit");
    },
  };
}
