import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { extractFile, listPackage } from "@electron/asar";
import { root } from "../run.ts";

/** As Vite lists what it bundles. */
export interface ShippedPackage {
  name: string;
  version: string;
  /** An SPDX expression. */
  identifier?: string;
  text?: string;
}

const MANIFEST = /node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+[\\/]package\.json$/;
const LICENCE = /[\\/](licen[cs]e|copying|notice)[^\\/]*(?<!js)$/i;

function packagesIn(archive: string): ShippedPackage[] {
  const paths = listPackage(archive, { isPack: false }).map((path) => path.slice(1));
  const read = (path: string): string => extractFile(archive, path).toString().trim();
  // A folder of licences is listed as well as its files, and cannot be read.
  const folders = new Set(paths.map(dirname));
  const licences = paths.filter((path) => LICENCE.test(path) && !folders.has(path));
  return paths
    .filter((path) => MANIFEST.test(path))
    .map((manifest) => {
      const { name, version, license } = JSON.parse(read(manifest));
      // At any depth, since a package may hold another's code, as unpdf holds PDF.js.
      const home = dirname(manifest) + sep;
      const own = licences.filter(
        (path) => path.startsWith(home) && !path.slice(home.length).includes("node_modules"),
      );
      return { name, version, identifier: license, text: own.map(read).join("\n\n") || undefined };
    });
}

/** Read from what was packed and bundled, so that the list cannot differ from the app. */
export function shippedPackages(archive: string): ShippedPackage[] {
  const bundled: ShippedPackage[] = JSON.parse(
    readFileSync(join(root, "dist", "renderer", "licences.json"), "utf8"),
  );
  const all = [...bundled, ...packagesIn(archive)];
  const unique = new Map(all.map((one) => [`${one.name}@${one.version}`, one]));
  return [...unique.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}
