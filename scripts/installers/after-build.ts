import { hash } from "node:crypto";
import { copyFileSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { BuildResult } from "electron-builder";
import { PACKAGE } from "../../main/workflows/package.ts";
import { BILL_OF_MATERIALS } from "./bill-of-materials.ts";
import { LICENCES } from "./licences.ts";
import { makeArchive, makeDeb } from "./linux.ts";

/** Completes a release: the Linux packages, the lists of what they hold, and the checksums. */
export default function afterBuild(result: BuildResult): string[] {
  if (process.argv.includes("--dir")) return [];
  const { outDir, platformToTargets, configuration } = result;
  const [{ buildConfigurationKey: os }] = platformToTargets.keys();
  const stem = join(outDir, `chartmark-${PACKAGE.version}-${os}-${process.arch}`);
  const find = (pattern: string): string => join(outDir, globSync(pattern, { cwd: outDir })[0]);
  const files = [...result.artifactPaths];
  if (os === "linux") {
    makeDeb(find("linux*-unpacked"), `${stem}.deb`, configuration);
    makeArchive(find("linux*-unpacked"), `${stem}.tar.gz`);
    files.push(`${stem}.deb`, `${stem}.tar.gz`);
  }
  for (const name of [BILL_OF_MATERIALS, LICENCES]) {
    copyFileSync(find(`${os}*/**/${name}`), `${stem}.${name}`);
    files.push(`${stem}.${name}`);
  }
  const lines = files.map((path) => `${hash("sha256", readFileSync(path))}  ${basename(path)}\n`);
  writeFileSync(`${stem}.sha256`, lines.join(""));
  // These would be published, and nothing is.
  return [];
}
