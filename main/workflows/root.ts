import { readFileSync } from "node:fs";
import { extname, join } from "node:path";

/** The folder of package.json. Built code lies one folder deeper than its source, under dist/. */
export const ROOT = join(
  import.meta.dirname,
  extname(import.meta.url) === ".ts" ? "../.." : "../../..",
);

export const PACKAGE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
  version: string;
  description: string;
};
