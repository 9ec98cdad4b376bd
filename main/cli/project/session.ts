import { statSync } from "node:fs";
import { isatty } from "node:tty";
import { startApi } from "../../api/start.ts";
import type { Api } from "../../api/types.ts";
import { UserError } from "../../text/user-error.ts";
import { clearStatus } from "../output.ts";
import { progressLine } from "../progress.ts";

async function ask(message: string): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new UserError(
      "no-passphrase",
      "Set CHARTMARK_PASSPHRASE, or run this in a terminal to be asked for it.",
    );
  }
  const { default: password } = await import("@inquirer/password");
  const validate = (value: string): boolean | string =>
    value !== "" || "A project needs a passphrase.";
  return password({ message, validate }, { output: process.stderr }).catch(() => {
    throw new UserError("no-passphrase", "No passphrase was given.");
  });
}

export async function passphrase({ confirm = false } = {}): Promise<string> {
  if (process.env.CHARTMARK_PASSPHRASE) return process.env.CHARTMARK_PASSPHRASE;
  const given = await ask("Passphrase");
  if (!confirm || given === (await ask("The same again"))) return given;
  throw new UserError("no-passphrase", "The two passphrases differ.");
}

/** Starts the same API as the window does, and shows the progress of its jobs. */
export async function withApi(work: (api: Api) => Promise<void>): Promise<void> {
  // A subprocess that shared the terminal could leave it as it was during the passphrase prompt.
  const api = startApi({ readsInput: !isatty(0) });
  let report = progressLine();
  api.subscribe((event) => {
    if (event.type !== "job") return;
    const { state, stage, fraction, notes, curve } = event.job;
    if (state !== "running") clearStatus();
    else if (stage) report({ stage, fraction, notes, point: curve.at(-1) });
    else report = progressLine();
  });
  try {
    await work(api);
  } finally {
    await api.close();
  }
}

export function withProject(path: string, work: (api: Api) => Promise<void>): Promise<void> {
  // A mistyped path should fail before the passphrase is asked for.
  statSync(path);
  return withApi(async (api) => {
    await api.call("project.open", { path, passphrase: await passphrase() });
    await work(api);
  });
}
