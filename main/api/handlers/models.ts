import { parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { decodeModel } from "../../learning/model-file.ts";
import { listItems, publishItem, type Item } from "../../store/items.ts";
import { aboutBundled, bundledModels } from "../../workflows/bundled.ts";
import { readModelBytes } from "../../workflows/model-files.ts";
import { describeRecipes } from "../recipes.ts";
import type { Handlers } from "../session.ts";
import type { ModelInfo } from "../types.ts";

export function modelOf({ id, name, created, size, details }: Item<"model">): ModelInfo {
  return { id, name, created, bytes: size, card: details.card };
}

async function readBundled(): Promise<ModelInfo[]> {
  const models: ModelInfo[] = [];
  for (const [name, path] of bundledModels()) {
    const bytes = readModelBytes(path);
    const { card } = decodeModel(bytes);
    models.push({ id: name, name, bytes: bytes.length, card, about: aboutBundled(name) });
    await setImmediate();
  }
  return models;
}

let bundled: Promise<ModelInfo[]> | undefined;

export const modelHandlers: Omit<Handlers<"models" | "recipes">, "models.train"> = {
  "recipes.list": describeRecipes,
  "models.list": async (_, { db }) => [
    ...listItems(db, "model").map(modelOf),
    ...(await (bundled ??= readBundled())),
  ],
  "models.import": ({ path, name = parse(path).name }, { project }) =>
    project.job({ kind: "import", name, changes: ["models"] }, async ({ db, run }) => {
      const { item, details } = await run("importModel", { path });
      const same = listItems(db, "model").find((model) => model.details.digest === details.digest);
      return modelOf(same ?? publishItem(db, "model", item, name, details));
    }),
  "models.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportModel", request)),
  "models.delete": ({ id }, { project }) => project.delete("model", id, "models"),
};
