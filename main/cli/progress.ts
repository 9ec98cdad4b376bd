import type { Progress } from "../jobs/job.ts";
import { timeLeft } from "../jobs/time-left.ts";
import type { LossPoint } from "../learning/training.ts";
import type { Device } from "../neural/device.ts";
import { showStatus } from "./output.ts";

function lossOf({ series, epoch, training, validation }: LossPoint): string {
  const held = validation === undefined ? "" : `, validation ${validation.toPrecision(3)}`;
  return `${series ? `${series}, ` : ""}epoch ${+epoch.toFixed(1)}, loss ${training.toPrecision(3)}${held}`;
}

/** Shows progress on standard error: often on a terminal, seldom in a log. */
export function progressLine(): (progress: Progress) => void {
  const interval = process.stderr.isTTY ? 250 : 10_000;
  const estimate = timeLeft();
  let shown = performance.now();
  let last: LossPoint | undefined;
  return ({ stage, fraction, notes, point }) => {
    last = point ?? last;
    const seconds = estimate(fraction ?? 0);
    if (performance.now() - shown < interval) return;
    shown = performance.now();
    const parts = [
      fraction === undefined ? stage : `${stage} ${Math.floor(fraction * 100)}%`,
      notes && `${notes} notes`,
      last && lossOf(last),
      seconds && (seconds < 100 ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`),
    ];
    showStatus(parts.filter(Boolean).join(", "));
  };
}

export function deviceName({ provider, fallback }: Device): string {
  return fallback ? `${provider} (${fallback})` : provider;
}
