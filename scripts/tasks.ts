import { join } from "node:path";
import { buildMain } from "./build.ts";
import { electronPath } from "./electron.ts";
import { root, run, runTool } from "./run.ts";
import { installSystemPackages, provideDisplay } from "./system.ts";

const tasks: Record<string, (args: string[]) => void | Promise<void>> = {
  build() {
    buildMain();
  },
  check() {
    runTool("prettier", ["--check", "--log-level", "warn", "."]);
    runTool("oxlint", ["--type-aware", "--deny-warnings"]);
    runTool("tsc", ["-p", "tsconfig.json"]);
  },
  async test(args) {
    installSystemPackages();
    process.env.CHARTMARK_ELECTRON = electronPath();
    await provideDisplay();
    buildMain();
    runTool("vitest", ["run", ...args]);
  },
  bench(args) {
    buildMain();
    run(process.execPath, [join(root, "test", "bench", "main.ts"), ...args]);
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
