import { z } from "zod";
import { DEFAULT_RECIPE, recipes } from "../recipes/table.ts";
import type { RecipeInfo } from "./views.ts";

export function describeSettings(schema: z.ZodType): RecipeInfo["settings"] {
  return (z.toJSONSchema(schema, { io: "input" }).properties ?? {}) as RecipeInfo["settings"];
}

export function describeRecipes(): RecipeInfo[] {
  return Object.entries(recipes).map(([name, { settings }]) => ({
    name,
    isDefault: name === DEFAULT_RECIPE,
    settings: describeSettings(settings),
  }));
}
