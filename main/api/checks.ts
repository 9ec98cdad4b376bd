import type { z } from "zod";
import { UserError } from "../text/user-error.ts";
import { calls } from "./calls.ts";
import type { Access } from "./calls/shapes.ts";
import type { CallName } from "./types.ts";

/** A call's arguments with the defaults filled in. */
export type Checked<Name extends CallName> = z.output<(typeof calls)[Name]["args"]>;

export function checkCall(name: unknown, args: unknown): { name: CallName; args: object } {
  if (typeof name !== "string" || !Object.hasOwn(calls, name)) {
    throw new UserError("bad-call", "There is no such call.");
  }
  const result = calls[name as CallName].args.safeParse(args ?? {});
  if (result.success) return { name: name as CallName, args: result.data };
  const [{ path, message }] = result.error.issues;
  throw new UserError("bad-call", `${[name, ...path].join(" ")}: ${message}.`);
}

/** The files and folders that a call would touch. Throws `bad-call` if it is not valid. */
export function pathsOf(name: unknown, args: unknown): { path: string; access: Access }[] {
  const call = checkCall(name, args);
  const values = call.args as Record<string, string | string[]>;
  return Object.entries<Access>(calls[call.name].paths).flatMap(([key, access]) =>
    [values[key]].flat().map((path) => ({ path, access })),
  );
}
