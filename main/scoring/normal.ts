/** The chance that a standard normal value is further from 0 than `z`: erfc(|z| / √2). */
export function normalTails(z: number): number {
  const x = Math.abs(z) / Math.SQRT2;
  const density = Math.exp(-x * x) / Math.sqrt(Math.PI);
  // Abramowitz and Stegun 7.1.6 and, where 1 - erf would lose the digits of a small p, 7.1.14.
  if (x < 2) {
    let sum = 0;
    for (let n = 0, term = x; n < 50; n++, term *= (2 * x * x) / (2 * n + 1)) sum += term;
    return 1 - 2 * density * sum;
  }
  let fraction = x;
  for (let n = 100; n > 0; n--) fraction = x + n / 2 / fraction;
  return density / fraction;
}
