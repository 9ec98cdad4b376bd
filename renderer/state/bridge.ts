import type { Args, CallName, Reply, Result } from "../../main/api/types.ts";
import type {
  Bridge,
  DesktopArgs,
  DesktopCall,
  DesktopResults,
} from "../../main/desktop/contract.ts";
import { UserError } from "../../main/text/user-error.ts";
import { errorWords } from "../locale/error-words.ts";

declare const chartmark: Bridge;

async function send<Value>(name: string, args: object): Promise<Value> {
  // Reactive state is a proxy, which cannot cross to another process.
  const plain = JSON.parse(JSON.stringify(args));
  const reply: Reply<Value> = JSON.parse(await chartmark.call(name, plain));
  if ("failure" in reply) throw new UserError(reply.failure.code, reply.failure.message);
  return reply.value;
}

export const call: <Name extends CallName>(name: Name, args: Args<Name>) => Promise<Result<Name>> =
  send;

export const desktop: <Name extends DesktopCall>(
  name: Name,
  args: DesktopArgs<Name>,
) => Promise<DesktopResults[Name]> = send;

export const { subscribe } = chartmark;

/** What to tell the user of a failure: nothing, if it was they who ended the work. */
export function problemOf(error: unknown): string | undefined {
  const { code, message } = error as UserError;
  if (["cancelled", "stopped", "locked"].includes(code)) return undefined;
  // The same messages serve the command line, and may name one of its options in parentheses.
  return errorWords(code, message.replaceAll(/ \(--[\w -]+\)/g, ""));
}

export function isBadEncoding(error: unknown): boolean {
  return error instanceof UserError && error.code === "bad-encoding";
}
