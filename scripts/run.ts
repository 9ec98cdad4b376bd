import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

/** Set-up talks on standard error, so that standard output holds a command's results alone. */
export const TO_STDERR: SpawnSyncOptions = { stdio: ["ignore", 2, 2] };

/** Runs a program from the root of the checkout, and ends this one if it fails. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Windows runs a .cmd file only through its shell, which takes one line. */
export const windowsLine = (words: string[]): string => words.map((word) => `"${word}"`).join(" ");

/** Runs the command of an installed package. */
export function runTool(name: string, args: string[], options: SpawnSyncOptions = {}): void {
  const command = join(root, "node_modules", ".bin", name);
  if (process.platform !== "win32") return run(command, args, options);
  run(windowsLine([`${command}.cmd`, ...args]), [], { shell: true, ...options });
}
