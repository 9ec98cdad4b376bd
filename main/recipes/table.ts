import { UserError } from "../text/user-error.ts";
import { dictionarySettings } from "./dictionary/settings.ts";
import type { RecipeEntry } from "./recipe.ts";

/** Only an entry's own schema makes its settings, so the table can forget their type. */
export function entry<Settings extends object>(typed: RecipeEntry<Settings>): RecipeEntry<object> {
  return typed as unknown as RecipeEntry<object>;
}

export const recipes: Record<string, RecipeEntry<object>> = {
  dictionary: entry({
    settings: dictionarySettings,
    code: async () => (await import("./dictionary/recipe.ts")).dictionary,
  }),
};

export const DEFAULT_RECIPE = "char-bilstm";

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
