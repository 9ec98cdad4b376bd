import { basename, parse, resolve } from "node:path";
import { cardIn, MODEL_EXTENSION } from "../../learning/model-file.ts";
import { holdsModel } from "../../recipes/transformer/folder/files.ts";
import { listItems, publishItem, type Item } from "../../store/items.ts";
import { aboutBundled, bundledModels } from "../../workflows/bundled.ts";
import { isFolder, readModelBytes } from "../../workflows/model-files.ts";
import { describeRecipes } from "../recipes.ts";
import type { Handlers } from "../session.ts";
import type { ModelInfo } from "../types.ts";

export function modelOf({ id, name, created, size, details }: Item<"model">): ModelInfo {
  return { id, name, created, bytes: size, card: details.card };
}

function readBundled(): ModelInfo[] {
  return Array.from(bundledModels(), ([name, path]) => {
    const bytes = readModelBytes(path);
    return { id: name, name, bytes: bytes.length, card: cardIn(bytes), about: aboutBundled(name) };
  });
}

/** A folder's name has no extension: "bert-v1.1" is all of it. */
function nameOf(path: string): string {
  return isFolder(path) ? basename(resolve(path)) : parse(path).name;
}

let bundled: ModelInfo[] | undefined;

export const modelHandlers: Omit<
  Handlers<"models" | "recipes">,
  "models.train" | "models.estimate"
> = {
  "recipes.list": describeRecipes,
  "models.list": (_, { db }) => [
    ...listItems(db, "model").map(modelOf),
    ...(bundled ??= readBundled()),
  ],
  "models.recognise": ({ path }) =>
    isFolder(path) ? holdsModel(path) : path.toLowerCase().endsWith(`.${MODEL_EXTENSION}`),
  "models.import": ({ path, name = nameOf(path) }, { project }) =>
    project.job({ kind: "import", name, changes: ["models"] }, async ({ db, run }) => {
      const { item, details } = await run("importModel", { path });
      const same = listItems(db, "model").find((model) => model.details.digest === details.digest);
      return modelOf(same ?? publishItem(db, "model", item, name, details));
    }),
  "models.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportModel", request)),
  "models.delete": ({ id }, { project }) => project.delete("model", id, "models"),
};
