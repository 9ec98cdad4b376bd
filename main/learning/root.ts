import { extname, join } from "node:path";

/** The folder of package.json. Built code lies one folder deeper than its source, under dist/. */
export const ROOT = join(
  import.meta.dirname,
  extname(import.meta.url) === ".ts" ? "../.." : "../../..",
);
