import { tell } from "./output.ts";

export function tellEstimate(seconds?: number): void {
  if (seconds === undefined) return;
  const time =
    seconds < 6000 ? `${Math.ceil(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
  tell(`Training will take about ${time} on the CPU.`);
}
