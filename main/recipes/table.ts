import type { DeviceChoice } from "../neural/device.ts";
import { UserError } from "../text/user-error.ts";
import { bowSettings } from "./bow/settings.ts";
import { crfSettings } from "./crf/settings.ts";
import { dictionarySettings } from "./dictionary/settings.ts";
import { charBiLstmSettings } from "./char-bilstm/settings.ts";
import { dnnSettings } from "./dnn/settings.ts";
import { fastSettings } from "./fast/settings.ts";
import type { RecipeEntry } from "./recipe.ts";
import { transformerSettings } from "./transformer/settings.ts";

/** Only an entry's own schema makes its settings, so the table can forget their type. */
function entry<Settings extends object>(typed: RecipeEntry<Settings>): RecipeEntry<object> {
  return typed as unknown as RecipeEntry<object>;
}

export const recipes: Record<string, RecipeEntry<object>> = {
  fast: entry({
    settings: fastSettings,
    neural: true,
    code: async () => (await import("./fast/recipe.ts")).fast,
  }),
  dictionary: entry({
    settings: dictionarySettings,
    code: async () => (await import("./dictionary/recipe.ts")).dictionary,
  }),
  bow: entry({ settings: bowSettings, code: async () => (await import("./bow/recipe.ts")).bow }),
  crf: entry({ settings: crfSettings, code: async () => (await import("./crf/recipe.ts")).crf }),
  "char-bilstm": entry({
    settings: charBiLstmSettings,
    neural: true,
    code: async () => (await import("./char-bilstm/recipe.ts")).charBiLstmRecipe,
  }),
  dnn: entry({
    settings: dnnSettings,
    neural: true,
    code: async () => (await import("./dnn/recipe.ts")).dnn,
  }),
  transformer: entry({
    settings: transformerSettings,
    neural: true,
    large: true,
    code: async () => (await import("./transformer/recipe.ts")).transformer,
  }),
};

export const DEFAULT_RECIPE = "fast";

/** A base model to start from leaves only one recipe to mean. */
export function defaultRecipe(base: unknown): string {
  return base ? "transformer" : DEFAULT_RECIPE;
}

export function recipeNamed(name: string): RecipeEntry<object> {
  if (Object.hasOwn(recipes, name)) return recipes[name];
  const known = Object.keys(recipes).join(", ");
  throw new UserError("unknown-recipe", `There is no recipe "${name}". Choose one of: ${known}.`);
}

/** The recipe's defaults, with the given settings checked and laid over them. */
export function settingsOf(name: string, given: unknown = {}): Record<string, unknown> {
  const result = recipeNamed(name).settings.safeParse(given);
  if (result.success) return { ...result.data };
  const [{ path, message }] = result.error.issues;
  throw new UserError("bad-setting", `${[name, ...path].join(" ")}: ${message}.`);
}

/** Whether the recipe can use a GPU. Asking for one when it cannot is an error. */
export function checkDevice(name: string, choice: DeviceChoice): boolean {
  if (recipeNamed(name).neural) return true;
  if (choice !== "gpu") return false;
  throw new UserError("no-gpu", `The recipe ${name} runs on the CPU only.`);
}
