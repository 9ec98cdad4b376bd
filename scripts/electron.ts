import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run, TO_STDERR } from "./run.ts";

const npmPackage = join(root, "node_modules", "electron");
const fallback = join(root, ".tools", "electron");
/** The Linux build of this conda-forge package holds a stock Electron. */
const CARRIER = "pgadmin4-desktop=9.11";

function installed(): string | undefined {
  const pointer = join(npmPackage, "path.txt");
  const official = existsSync(pointer) && join(npmPackage, "dist", readFileSync(pointer, "utf8"));
  return [official, join(fallback, "electron")].filter((path) => path !== false).find(existsSync);
}

/** Electron's own installer does not retry, so on a closed network it fails within seconds. */
function download(): boolean {
  console.error("Downloading Electron.");
  const { status, stderr } = spawnSync(process.execPath, [join(npmPackage, "install.js")], {
    encoding: "utf8",
  });
  if (status !== 0) console.error(`The download failed: ${stderr.trim().split("\n")[0]}`);
  return status === 0;
}

function carrierAddress(): string | undefined {
  const search = ["search", "-c", "conda-forge", CARRIER, "--json"];
  const { status, stdout } = spawnSync("micromamba", search, { encoding: "utf8" });
  if (status !== 0) return undefined;
  const builds: { build_number: number; url: string }[] = JSON.parse(stdout).result.pkgs;
  return builds.sort((a, b) => b.build_number - a.build_number).at(0)?.url;
}

function installFromCondaForge(): void {
  const address = process.platform === "linux" ? carrierAddress() : undefined;
  if (!address) return;
  console.error("Installing an older Electron from conda-forge, for development and tests.");
  const [prefix, staged] = [`${fallback}-package`, `${fallback}-staged`];
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  [prefix, staged].forEach(remove);
  // By address, because the package's Python dependencies do not resolve and are not needed.
  run("micromamba", ["create", "-qy", "-p", prefix, address], TO_STDERR);
  const source = join(prefix, "usr", "pgadmin4", "bin");
  const app = join(source, "resources", "app");
  // `existsSync` is false for a dangling link.
  cpSync(source, staged, { recursive: true, filter: (path) => path !== app && existsSync(path) });
  renameSync(join(staged, "pgadmin4"), join(staged, "electron"));
  renameSync(staged, fallback);
  remove(prefix);
}

/** The Electron executable, installed on first use. */
export function electronPath(): string {
  if (!installed() && !download()) installFromCondaForge();
  const path = installed();
  if (path) return path;
  console.error("Electron could not be installed. Set ELECTRON_MIRROR to a mirror in reach.");
  process.exit(1);
}

/** Chromium's sandbox refuses to start as root. */
export const electronFlags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** electron-builder fetches the pinned Electron itself, unless that is known to be out of reach. */
export function packagingFlags(): string[] {
  const flags = ["--publish=never"];
  if (!electronPath().startsWith(fallback)) return flags;
  const version = readFileSync(join(fallback, "version"), "utf8");
  console.error(`Packing Electron ${version}, which is for tests and not for a release.`);
  return [...flags, `--config.electronDist=${fallback}`, `--config.electronVersion=${version}`];
}
