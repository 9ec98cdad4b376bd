import { createContext } from "svelte";
import type { Args, Focus, Layer, Renaming } from "../../main/api/types.ts";
import { call } from "../state/bridge.ts";

export type Request = Args<"scores.evaluate">;

/** Opens the spans behind a count. */
export const [getOpener, setOpener] = createContext<(focus: Focus) => void>();

export function categoriesOf(layer: Layer): string[] {
  return layer.categories.map(({ category }) => category);
}

/** What the user has chosen, and a likely match for each of the model's other categories. */
export async function withProposals(
  chosen: Renaming[],
  model: string[],
  gold: string[],
): Promise<Renaming[]> {
  const open = model.filter((category) => chosen.every(({ from }) => from !== category));
  return [...chosen, ...(await call("scores.proposeMapping", { model: open, gold }))];
}
