import { join } from "node:path";
import { buildApp, buildMain } from "./build.ts";
import { electronFlags, electronPath, packagingFlags } from "./electron.ts";
import { trimOnnxRuntime, unlinkGitClone } from "./npm-package.ts";
import { root, run, runTool } from "./run.ts";
import { hasDisplay, installSystemPackages, provideDisplay } from "./system.ts";

/** All that a test or a benchmark needs to drive the real app. */
async function prepareWindow(): Promise<void> {
  installSystemPackages();
  process.env.CHARTMARK_ELECTRON = electronPath();
  await provideDisplay();
  buildApp();
}

const tasks: Record<string, (args: string[]) => void | Promise<void>> = {
  start() {
    if (!hasDisplay()) {
      console.error("There is no display, so here is the demo on the command line.");
      return tasks.chartmark(["demo"]);
    }
    installSystemPackages();
    buildApp();
    // Some editors' terminals set this, and Electron would then start as plain Node.
    delete process.env.ELECTRON_RUN_AS_NODE;
    return run(electronPath(), [root, ...electronFlags]);
  },
  build() {
    buildApp();
  },
  /** npm runs this before it packs the checkout or installs it from git. */
  prepare() {
    buildMain();
    trimOnnxRuntime();
    unlinkGitClone();
  },
  package(args) {
    return tasks.installers(["--dir", ...args]);
  },
  installers(args) {
    buildApp();
    runTool("electron-builder", [...packagingFlags(), ...args]);
  },
  check() {
    runTool("prettier", ["--check", "--log-level", "warn", "."]);
    runTool("oxlint", ["--type-aware", "--deny-warnings"]);
    runTool("knip", []);
    runTool("tsc", ["-p", "tsconfig.json"]);
    runTool("tsc", ["-p", "preload"]);
    runTool("svelte-check", ["--workspace", "renderer", "--fail-on-warnings"]);
  },
  async test(args) {
    await prepareWindow();
    runTool("vitest", ["run", ...args]);
  },
  async bench(args) {
    await prepareWindow();
    run(process.execPath, [join(root, "test", "bench", "main.ts"), ...args]);
  },
  models() {
    run(process.execPath, [join(root, "models", "build.ts")]);
  },
  chartmark(args) {
    buildMain();
    // npm moves to the checkout; the user's paths are relative to where they typed the command.
    const cwd = process.env.INIT_CWD ?? process.cwd();
    run(process.execPath, [join(root, "dist", "main", "cli", "main.js"), ...args], { cwd });
  },
};

const [name, ...args] = process.argv.slice(2);
await tasks[name](args);
