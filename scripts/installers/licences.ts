import { globSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundledModels } from "../../main/workflows/bundled.ts";
import { root } from "../run.ts";
import type { ShippedPackage } from "./shipped-packages.ts";

export const LICENCES = "third-party-licences.txt";

const PREFACE = `Chartmark holds the works below. Electron's licence and Chromium's are in the files
LICENSE.electron.txt and LICENSES.chromium.html, which are installed with it.`;

/** The texts that some packages leave out, each in a file named for its package. */
const SUPPLIED = join(import.meta.dirname, "licences");

function textOf({ name, identifier, text }: ShippedPackage): string {
  const supplied = readdirSync(SUPPLIED).find((file) => file === `${name}.txt`);
  if (supplied) return readFileSync(join(SUPPLIED, supplied), "utf8");
  if (!text && !identifier) throw new Error(`The package ${name} states no licence.`);
  return (
    text ?? `Its makers license it under ${identifier}, and the package holds no further text.`
  );
}

export function licenceText(packages: ShippedPackage[]): string {
  const section = (title: string, text: string): string =>
    `${"=".repeat(79)}\n${title}\n\n${text.trim()}\n`;
  const cardOf = (model: string): string => readFileSync(model.replace(/\w+$/, "md"), "utf8");
  return [
    `${PREFACE}\n`,
    ...[...bundledModels()].map(([name, path]) => section(`The model ${name}`, cardOf(path))),
    ...globSync("resources/*/LICENSE", { cwd: root }).map((path) =>
      section(dirname(path), readFileSync(join(root, path), "utf8")),
    ),
    ...packages.map((one) => section(`${one.name} ${one.version}`, textOf(one))),
  ].join("\n");
}
