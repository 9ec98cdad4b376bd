import type { CategoryCount, Layer } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";

/** Layers for a list to choose from, where gold must never be mistaken for a model's output. */
export function layerOptions(layers: Layer[]): { id: number; name: string }[] {
  return layers.map(({ id, kind, name }) => ({ id, name: t.layerName[kind](name) }));
}

/** The item with that id, if there still is one. */
export function byId<Item extends { id: unknown }>(
  items: Item[],
  id: Item["id"] | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

/** The choices that the catalogue has under one heading. */
export function optionsOf<Id extends string>(
  choices: Record<Id, { name: string }>,
): { id: Id; name: string }[] {
  return (Object.keys(choices) as Id[]).map((id) => ({ id, name: choices[id].name }));
}

export function totalOf(categories: CategoryCount[]): number {
  return categories.reduce((sum, { count }) => sum + count, 0);
}
