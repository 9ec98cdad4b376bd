import { describeRecipes, describeSettings } from "../../api/recipes.ts";
import { embeddingSettings } from "../../recipes/dnn/settings.ts";
import { bundledModels } from "../../workflows/bundled.ts";
import { loadModel } from "../../workflows/model-files.ts";
import { print, printJson, printTable } from "../output.ts";

export async function recipes({ json }: { json?: boolean }): Promise<void> {
  if (json) return printJson(describeRecipes());
  const embeddings = {
    name: "`embeddings train`",
    isDefault: false,
    settings: describeSettings(embeddingSettings),
  };
  for (const { name, isDefault, settings } of [...describeRecipes(), embeddings]) {
    await print(`${name}${isDefault ? " (default)" : ""}\n`);
    await printTable(
      Object.entries(settings).map(([key, setting]) => [
        `  ${key}${setting.default === undefined ? "" : `=${setting.default}`}`,
        `${setting.description ?? ""}${setting.enum ? ` (${setting.enum.join(", ")})` : ""}`,
      ]),
    );
  }
}

export async function models(name?: string): Promise<void> {
  if (name) return printJson(loadModel(name).card);
  const rows = Array.from(bundledModels(), ([each, path]) => {
    const { recipe, categories } = loadModel(path).card;
    return [each, recipe, categories.join(", ")];
  });
  await printTable([["model", "recipe", "categories"], ...rows]);
}
