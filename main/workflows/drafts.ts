import { spawn, type ChildProcess } from "node:child_process";
import { accessSync, constants, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkOutput } from "../formats/output-file.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const GUARD = new URL(`draft-guard${extname(import.meta.url)}`, import.meta.url);
/** A draft that nobody has written to for so long was left by a power cut. */
const STALE_MILLISECONDS = 600_000;

export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

/** Fails now if the file could not be written after long work. */
export async function checkWritable(path: string, overwrite?: boolean): Promise<void> {
  accessSync(dirname(path), constants.W_OK);
  await checkOutput(path, { overwrite });
}

function draftsOf(path: string): string[] {
  const name = basename(path);
  try {
    return readdirSync(dirname(path))
      .filter(
        (each) => each.startsWith(name) && /^\.[\da-f]{8}\.partial$/.test(each.slice(name.length)),
      )
      .map((each) => join(dirname(path), each));
  } catch {
    // Writing reports a folder that is missing or closed.
    return [];
  }
}

export function removeDrafts(path: string, except: string[]): void {
  for (const draft of draftsOf(path)) {
    if (!except.includes(draft)) rmSync(draft, { force: true, recursive: true, maxRetries: 5 });
  }
}

function isInUse(draft: string): boolean {
  const written = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - written < STALE_MILLISECONDS;
}

/** In a process group of its own, so that it outlives a kill of ours. It acts when its pipe closes. */
function startGuard(path: string, others: string[]): ChildProcess {
  const { CHARTMARK_PASSPHRASE: _secret, ...env } = process.env;
  return spawn(process.execPath, [fileURLToPath(GUARD), path, ...others], {
    env: { ...env, ELECTRON_RUN_AS_NODE: "1" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  }).on("error", () => {});
}

/**
 * Runs a write of a file or folder, and removes its draft however the writer or this process ends:
 * half an export is still patient data in plain text.
 */
export async function leavingNoDraft<Result>(
  given: string,
  write: () => Promise<Result>,
): Promise<Result> {
  const path = resolve(given);
  const others = draftsOf(path).filter(isInUse);
  const guard = startGuard(path, others);
  const cleanUp = (signal?: NodeJS.Signals): void => {
    for (const each of SIGNALS) process.off(each, cleanUp);
    try {
      removeDrafts(path, others);
    } finally {
      guard.kill("SIGKILL");
    }
    if (signal) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, cleanUp);
  try {
    return await write();
  } finally {
    cleanUp();
  }
}
