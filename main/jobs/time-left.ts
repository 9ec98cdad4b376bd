/** Returns a function from the share done to the seconds left, once there is a rate to go by. */
export function timeLeft(): (fraction: number) => number | undefined {
  let first: { time: number; fraction: number } | undefined;
  return (fraction) => {
    const time = performance.now() / 1000;
    // The rate counts from the first real step: loading says nothing of it, nor does a resumed part.
    if (!first && fraction > 0) first = { time, fraction };
    if (!first || fraction <= first.fraction || time - first.time < 1) return undefined;
    return Math.ceil(((1 - fraction) * (time - first.time)) / (fraction - first.fraction));
  };
}
