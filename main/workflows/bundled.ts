import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { MODEL_EXTENSION } from "../learning/model-file.ts";
import { ROOT } from "../learning/root.ts";

const MODELS = join(ROOT, "models");

export const DEMO_FOLDER = join(ROOT, "resources", "demo");
export const DEFAULT_CHUNKER = "swedish-chunker";

/** The path of each bundled model, by name. */
export function bundledModels(): Map<string, string> {
  const suffix = `.${MODEL_EXTENSION}`;
  const files = existsSync(MODELS)
    ? readdirSync(MODELS).filter((file) => file.endsWith(suffix))
    : [];
  return new Map(files.sort().map((file) => [basename(file, suffix), join(MODELS, file)]));
}

/** The first paragraph of the page beside a bundled model, as plain text. */
export function aboutBundled(name: string): string | undefined {
  const page = join(MODELS, `${name}.md`);
  if (!existsSync(page)) return undefined;
  const paragraphs = readFileSync(page, "utf8").split(/(?:\r?\n){2,}/);
  return paragraphs
    .find((paragraph) => !paragraph.startsWith("#"))
    ?.replaceAll(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replaceAll("`", "");
}
