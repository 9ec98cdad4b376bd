import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { flipFuses, FuseV1Options, FuseVersion } from "@electron/fuses";
import type { TestProject } from "vitest/node";
import { packagingFlags } from "../../scripts/electron.ts";
import { root } from "../../scripts/run.ts";

export interface Packaged {
  /** The executable, just as it is shipped. */
  app: string;
  resources: string;
  cli: string;
  /** On Linux, a copy that differs in one fuse: it lets Playwright in, to answer the dialogs. */
  driven?: string;
}

declare module "vitest" {
  interface ProvidedContext {
    packaged: Packaged | undefined;
  }
}

function build(output: string): string {
  const flags = ["--dir", ...packagingFlags(), `--config.directories.output=${output}`];
  const builder = join(root, "node_modules", "electron-builder", "cli.js");
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  execFileSync(process.execPath, [builder, ...flags], { cwd: root, env, encoding: "utf8" });
  const executables = ["linux*/chartmark", "win*/Chartmark.exe", "mac*/*.app/*/MacOS/Chartmark"];
  return join(output, globSync(executables, { cwd: output })[0]);
}

async function describe(app: string, scratch: string): Promise<Packaged> {
  if (process.platform === "darwin") {
    const resources = join(app, "..", "..", "Resources");
    return { app, resources, cli: join(resources, "bin", "chartmark") };
  }
  const [resources, cli] = [join(app, "..", "resources"), join(app, "..", "bin", "chartmark")];
  if (process.platform === "win32") return { app, resources, cli: `${cli}.cmd` };
  const driven = join(scratch, "driven", basename(app));
  cpSync(dirname(app), dirname(driven), { recursive: true });
  await flipFuses(driven, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  return { app, resources, cli, driven };
}

/** Packages the checkout for all the proofs, unless CHARTMARK_INSTALLED names an installed app. */
export async function setup(project: TestProject): Promise<() => void> {
  const scratch = mkdtempSync(join(tmpdir(), "chartmark-package-"));
  const { CHARTMARK_INSTALLED, CHARTMARK_ELECTRON } = process.env;
  const app = CHARTMARK_INSTALLED ?? (CHARTMARK_ELECTRON && build(join(scratch, "release")));
  project.provide("packaged", app ? await describe(app, scratch) : undefined);
  return () => rmSync(scratch, { recursive: true, force: true });
}
