import type { Layer } from "../../main/api/types.ts";

/** Such gold is kept as it came, which is mostly without qualifiers. */
export function isImported({ kind, source, sample }: Layer): boolean {
  return kind === "gold" && source !== undefined && !sample;
}

function trustIn(layer: Layer): number {
  if (isImported(layer)) return 0;
  return layer.kind === "model" ? 1 : 2;
}

/**
 * The layer that covers most notes. Among equals, a person's comes before a model's, one with
 * qualifiers before imported gold, and then the newest.
 */
export function fullest(layers: Layer[], coverOf: (layer: Layer) => number): Layer | undefined {
  return layers.toSorted((a, b) => coverOf(a) - coverOf(b) || trustIn(a) - trustIn(b)).at(-1);
}
