import type { Weights } from "../neural/network.ts";
import { bytesOf, readArray, type Parts } from "./parts.ts";

const FOLDER = "weights/";

export function weightParts(weights: Weights): Parts {
  const entries = Object.entries(weights);
  return Object.fromEntries(entries.map(([name, array]) => [FOLDER + name, bytesOf(array)]));
}

export function weightsIn(parts: Parts): Weights {
  const names = Object.keys(parts).filter((name) => name.startsWith(FOLDER));
  return Object.fromEntries(
    names.map((name) => [name.slice(FOLDER.length), readArray(parts, name, Float32Array)]),
  );
}
