import { fork, type ChildProcess } from "node:child_process";
import { UserError } from "../text/user-error.ts";
import { replyOf, valueOf, type Reply } from "./failure.ts";

type Message =
  { id: number; method: string; args: unknown[] } | { id: number; reply: Reply<unknown> };

/** An object's methods as another process sees them. */
export type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Starts a module in a subprocess: the same way from Node, from Electron and from a child. */
export function startProcess(entry: URL, input: "ignore" | "inherit" = "ignore"): ChildProcess {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^CHARTMARK_.*PASSPHRASE$/.test(name)),
  );
  return fork(entry, [], {
    env: { ...env, ORT_DISABLE_TELEMETRY: "1", ELECTRON_RUN_AS_NODE: "1" },
    // Left to itself, V8 lets streaming garbage take some 200 MB more, for no gain in speed.
    execArgv: ["--max-semi-space-size=16"],
    serialization: "advanced",
    // An uncaught error's message may quote a note, so nothing that a child prints is kept.
    stdio: [input, "ignore", "ignore", "ipc"],
  });
}

/** Serves `local` to the process at the other end, and returns that process's methods. */
export function connect<Theirs>(
  peer: ChildProcess | NodeJS.Process,
  local: object,
): Remote<Theirs> {
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  let lastId = 0;
  const hangUp = (): void => {
    const message = "The work ended unexpectedly, perhaps for lack of memory. Nothing was harmed.";
    for (const settle of waiting.values()) settle({ failure: { code: "crashed", message } });
    waiting.clear();
  };
  const send = (message: Message): void => {
    (peer as ChildProcess).send(message, (error) => error && hangUp());
  };
  const serve = (method: string, args: unknown[]): unknown => {
    if (!Object.hasOwn(local, method)) throw new UserError("bad-call", "There is no such call.");
    return (local as Record<string, (...args: unknown[]) => unknown>)[method](...args);
  };

  const events: NodeJS.EventEmitter = peer;
  events.on("disconnect", hangUp).on("error", hangUp).on("exit", hangUp);
  events.on("message", (message: Message) => {
    if ("reply" in message) {
      waiting.get(message.id)?.(message.reply);
      waiting.delete(message.id);
    } else {
      void replyOf(() => serve(message.method, message.args)).then((reply) =>
        send({ id: message.id, reply }),
      );
    }
  });

  const request = (method: string, args: unknown[]): Promise<unknown> =>
    new Promise<Reply<unknown>>((settle) => {
      waiting.set(++lastId, settle);
      send({ id: lastId, method, args });
    }).then(valueOf);
  return new Proxy({} as Remote<Theirs>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        request(method, args),
  });
}
