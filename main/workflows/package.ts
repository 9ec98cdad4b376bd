import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../learning/root.ts";

export const PACKAGE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
  version: string;
  description: string;
};
