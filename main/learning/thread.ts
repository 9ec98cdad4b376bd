import { extname } from "node:path";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { UserError } from "../text/user-error.ts";

interface Service {
  close: () => Promise<void>;
}
type Methods = Record<string, (...args: unknown[]) => unknown>;
type Request = [method: string, args: unknown[]];
type Reply = { result: unknown } | { error: Error; code?: string };

export interface Thread<S> {
  /** Calls are answered in the order in which they were made. */
  call: <Name extends keyof S & string>(
    method: Name,
    ...args: S[Name] extends (...args: infer Args) => unknown ? Args : never
  ) => Promise<S[Name] extends (...args: never) => infer Result ? Awaited<Result> : never>;
  /** The calls not yet answered. */
  waiting: () => number;
  close: () => Promise<void>;
}

/** Starts the module `name`, which lies beside `from` and calls `serve`, in a worker thread. */
export function startThread<S extends Service>(
  name: string,
  from: string,
  data: unknown,
): Thread<S> {
  const worker = new Worker(new URL(name + extname(from), from), {
    workerData: data,
    execArgv: [],
  });
  const pending: PromiseWithResolvers<never>[] = [];
  let ended: Error | undefined;
  const end = (error: Error): void => {
    ended ??= error;
    for (const { reject } of pending.splice(0)) reject(ended);
  };
  worker.on("error", end).on("exit", () => end(new Error("A worker thread has ended.")));
  worker.on("message", (reply: Reply) => {
    const { resolve, reject } = pending.shift()!;
    if ("result" in reply) resolve(reply.result as never);
    else reject(reply.code ? new UserError(reply.code, reply.error.message) : reply.error);
  });
  const call = (method: string, ...args: unknown[]): Promise<never> => {
    if (ended) return Promise.reject(ended);
    worker.postMessage([method, args] satisfies Request);
    pending.push(Promise.withResolvers());
    return pending[pending.length - 1].promise;
  };
  return {
    call,
    waiting: () => pending.length,
    async close() {
      // Ending a thread inside ONNX Runtime aborts the process, so it finishes its work first.
      await call("close").catch(() => undefined);
      await worker.terminate();
    },
  };
}

/** In a worker thread: opens a service with the data that the thread was given, and answers calls. */
export function serve(open: (data: never) => Promise<Service>): void {
  const service = open(workerData as never);
  let queue: Promise<unknown> = service.catch(() => undefined);
  const answer = async ([method, args]: Request): Promise<Reply> => {
    try {
      return { result: await ((await service) as unknown as Methods)[method](...args) };
    } catch (error) {
      return { error: error as Error, code: error instanceof UserError ? error.code : undefined };
    }
  };
  parentPort!.on("message", (request: Request) => {
    queue = queue.then(async () => parentPort!.postMessage(await answer(request)));
  });
}
