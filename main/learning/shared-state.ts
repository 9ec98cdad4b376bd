import type { Parameter, Weights } from "../neural/network.ts";
import { momentCount, type Optimizer, type OptimizerState } from "../neural/optimizers.ts";
import type { Random } from "./random.ts";

/** What the training threads have in common, in shared memory. */
export interface SharedState extends OptimizerState {
  /** For each sparse table, the rows that have a gradient. */
  touched: Record<string, Uint8Array>;
}

function sharedFloats(length: number): Float32Array {
  return new Float32Array(new SharedArrayBuffer(4 * length));
}

/** Views of an array that holds every parameter, end to end. */
export function byName(parameters: Parameter[], all: Float32Array): Weights {
  let end = 0;
  return Object.fromEntries(
    parameters.map(({ name, rows, columns }) => [name, all.subarray(end, (end += rows * columns))]),
  );
}

export function newState(
  parameters: Parameter[],
  optimizer: Optimizer,
  threads: number,
  random: Random,
): SharedState {
  const size = parameters.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  const values = sharedFloats(size);
  const weights = byName(parameters, values);
  const touched: SharedState["touched"] = {};
  for (const { name, rows, columns, spread, centre, sparse } of parameters) {
    const weight = weights[name];
    for (let i = 0; i < weight.length; i++) {
      weight[i] = (centre?.(i % columns) ?? 0) + spread * (2 * random.next() - 1);
    }
    if (sparse) touched[name] = new Uint8Array(new SharedArrayBuffer(rows));
  }
  const blank = (length: number): Float32Array[] =>
    Array.from({ length }, () => sharedFloats(size));
  return { values, gradients: blank(threads), moments: blank(momentCount(optimizer)), touched };
}

export function clearGradients({ gradients, touched }: SharedState): void {
  for (const array of [...gradients, ...Object.values(touched)]) array.fill(0);
}
