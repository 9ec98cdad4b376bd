const STEPS = 32;
const FLOOR = 80;
const TABLE = Float64Array.from({ length: FLOOR * STEPS + 1 }, (_, i) => Math.exp(-i / STEPS));

/**
 * `Math.exp(-x)` for x ≥ 0, to a relative 5e-8 and several times faster.
 * It never falls below exp(-80), so that every legal path keeps some weight.
 */
export function expMinus(x: number): number {
  if (x >= FLOOR) return TABLE[FLOOR * STEPS];
  const step = (x * STEPS) | 0;
  const rest = x - step / STEPS;
  return TABLE[step] * (1 - rest * (1 - rest * (0.5 - rest * (1 / 6))));
}
