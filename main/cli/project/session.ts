import { existsSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { startApi } from "../../api/start.ts";
import type { Api } from "../../api/types.ts";
import { UserError } from "../../text/user-error.ts";
import { clearStatus } from "../output.ts";
import { progressLine } from "../progress.ts";

const SECRETS = {
  current: { variable: "CHARTMARK_PASSPHRASE", prompt: "Passphrase" },
  next: { variable: "CHARTMARK_NEW_PASSPHRASE", prompt: "New passphrase" },
  file: { variable: "CHARTMARK_FILE_PASSPHRASE", prompt: "The file's passphrase" },
};

async function ask(message: string): Promise<string> {
  const { default: password } = await import("@inquirer/password");
  const validate = (value: string): boolean | string => value !== "" || "A passphrase is needed.";
  return password({ message, validate }, { output: process.stderr }).catch(() => {
    throw new UserError("no-passphrase", "No passphrase was given.");
  });
}

export async function passphrase({
  confirm = false,
  next = false,
  file = false,
} = {}): Promise<string> {
  const { variable, prompt } = SECRETS[file ? "file" : next ? "next" : "current"];
  if (process.env[variable]) return process.env[variable];
  if (!process.stdin.isTTY) {
    const message = `Set ${variable}, or run this in a terminal to be asked for it.`;
    throw new UserError("no-passphrase", message);
  }
  const given = await ask(prompt);
  if (!confirm || given === (await ask("The same again"))) return given;
  throw new UserError("no-passphrase", "The two passphrases differ.");
}

/** Before the passphrase is asked for, and with no hint of a --force that there is not. */
export function checkNewProject(path: string): void {
  if (!existsSync(path)) return;
  throw new UserError("project-exists", `${path} already exists. Choose another name.`);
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

export function withProject(
  path: string,
  work: (api: Api, passphrase: string) => Promise<void>,
): Promise<void> {
  // A mistyped path should fail before the passphrase is asked for.
  statSync(path);
  return withApi(async (api) => {
    const secret = await passphrase();
    await api.call("project.open", { path, passphrase: secret });
    await work(api, secret);
  });
}
