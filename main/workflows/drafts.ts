import { accessSync, constants, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkOutput } from "../formats/output-file.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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

/**
 * Runs a write of `path`, and removes its draft if the writer is killed or this process is
 * interrupted: half an export is still patient data in plain text.
 */
export async function leavingNoDraft<Result>(
  path: string,
  write: () => Promise<Result>,
): Promise<Result> {
  const others = new Set(draftsOf(path));
  const cleanUp = (signal?: NodeJS.Signals): void => {
    for (const draft of draftsOf(path)) if (!others.has(draft)) rmSync(draft, { force: true });
    for (const each of SIGNALS) process.off(each, cleanUp);
    if (signal) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, cleanUp);
  try {
    return await write();
  } finally {
    cleanUp();
  }
}
