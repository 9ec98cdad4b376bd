import type { Layer } from "../../main/api/types.ts";
import { CATEGORY_KEYS } from "./keys.ts";

const namesIn = (layer?: Layer): string[] => layer?.categories.map((it) => it.category) ?? [];

/**
 * The categories that get keys: the sample's or the model's, then the edited layer's and those in
 * no layer yet. Each group keeps the project's order, so that a key does not move as spans are added.
 */
export function keyedCategories(
  all: string[],
  layers: Layer[],
  edited?: Layer,
  suggestions?: Layer,
): string[] {
  const leading = namesIn(suggestions ?? (edited?.kind === "gold" ? edited : undefined));
  const first = edited?.sample?.categories ?? all.filter((name) => leading.includes(name));
  const elsewhere = new Set(layers.flatMap(namesIn)).difference(new Set(namesIn(edited)));
  const rest = all.filter((name) => first.length === 0 || !elsewhere.has(name));
  return [...new Set([...first, ...rest])].slice(0, CATEGORY_KEYS.length);
}
