import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTool, TO_STDERR } from "./run.ts";

function lastChange(path: string): number {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return stats.mtimeMs;
  const children = readdirSync(join(root, path)).map((name) => lastChange(join(path, name)));
  return Math.max(stats.mtimeMs, ...children);
}

/** Builds `dist/<name>` afresh, unless it is newer than all of its sources. */
function buildIfStale(name: string, sources: string[], build: () => void): void {
  const stamp = join(root, "dist", `.${name}-built`);
  const built = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (sources.every((source) => lastChange(source) < built)) return;
  rmSync(join(root, "dist", name), { recursive: true, force: true });
  build();
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(stamp, "");
}

export function buildMain(): void {
  buildIfStale("main", ["main", "tsconfig.json", "tsconfig.build.json"], () =>
    runTool("tsc", ["-p", "tsconfig.build.json"], TO_STDERR),
  );
}

export function buildApp(): void {
  buildMain();
  const vite = (...args: string[]): void =>
    runTool("vite", ["build", "--logLevel", "warn", ...args], TO_STDERR);
  const config = ["vite.config.ts", "package-lock.json"];
  buildIfStale("preload", ["preload", ...config], () => vite("--mode", "preload"));
  buildIfStale("renderer", ["renderer", "main/text", "main/report", ...config], vite);
}
