import type { Layer } from "../../main/api/types.ts";

export interface LayerChoice {
  layers: Layer[];
  /** The user's own layer, once they have one. */
  own?: number;
  chosen?: Layer;
  /** `null` for none. Left out, the user's own layer gets those of the newest model. */
  suggestions?: number | null;
}

export interface ShownLayers {
  /** Missing for the user's own. */
  edited?: number;
  suggestions?: number;
}

/** What to show of a note, given which layers cover it. A sample never has suggestions. */
export function shownLayers(
  { layers, own, chosen, suggestions }: LayerChoice,
  covers: (layer: number) => boolean,
): ShownLayers {
  const edited = chosen?.kind === "model" ? undefined : chosen?.id;
  const wanted = chosen?.kind === "model" ? chosen.id : suggestions;
  const theirs = edited !== undefined && edited !== own;
  if (chosen?.sample || wanted === null || (theirs && wanted === undefined)) return { edited };

  const covering = layers.filter(({ id, sample }) => !sample && covers(id));
  const models = covering.filter(({ kind }) => kind === "model");
  const model = models.find(({ id }) => id === wanted) ?? models.at(-1);
  if (model || chosen || covering.some(({ id }) => id === own)) {
    return { edited, suggestions: model?.id };
  }
  return { edited: covering.findLast(({ kind }) => kind === "gold")?.id };
}
