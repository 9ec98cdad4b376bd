import { z } from "zod";
import type { Device } from "../neural/device.ts";
import type { Weights } from "../neural/network.ts";
import { UserError } from "../text/user-error.ts";
import { packParts, unpackParts } from "./archive.ts";
import { lessonOf, randomFor, type LessonPlan } from "./lesson.ts";
import { bytesOf, jsonPart, readArray, readJson } from "./parts.ts";
import { byName, newState, type SharedState } from "./shared-state.ts";
import { openTeam } from "./team.ts";
import type { TrainingProgress, TrainingRun } from "./training.ts";

export interface Validation {
  loss: number;
  /** What early stopping maximises, where that is not just a low loss. */
  merit?: number;
}

export interface Course extends Omit<LessonPlan, "seed"> {
  stage: TrainingProgress["stage"];
  series?: string;
  steps: number;
  stepsPerEpoch: number;
  /** Steps between points of the loss curve, which are also when checkpoints can be saved. */
  checkEvery: number;
  /** More threads than this would have too little to do in a step. */
  mostThreads: number;
  rate: (step: number) => number;
  /** Replaces some of the random first weights. */
  start?: (weights: Weights) => void;
  validate?: (weights: Weights) => Promise<Validation>;
  /** Stop after this many checks with no gain, and keep the best weights instead of the last. */
  patience?: number;
  /** Judge and keep a running mean of the weights at the checks, which calms a fixed step size. */
  averaged?: boolean;
}

export interface Fitted {
  weights: Weights;
  device: Device;
  /** Of the weights kept, under early stopping. */
  merit?: number;
}

const progressSchema = z.object({ step: z.int(), stale: z.int(), merit: z.number().optional() });
type Progress = z.infer<typeof progressSchema> & { best?: Float32Array; mean?: Float32Array };

function checkpointOf(
  { values, moments }: SharedState,
  { best, mean, ...rest }: Progress,
): Uint8Array {
  const arrays = [values, ...moments].map((array, i) => [`state${i}`, bytesOf(array)] as const);
  const kept = { ...(best && { best: bytesOf(best) }), ...(mean && { mean: bytesOf(mean) }) };
  return packParts({ ...Object.fromEntries(arrays), ...kept, progress: jsonPart(rest) });
}

function restore({ values, moments }: SharedState, checkpoint: Uint8Array): Progress {
  const parts = unpackParts(checkpoint);
  const read = (name: string): Float32Array => readArray(parts, name, Float32Array, values.length);
  [values, ...moments].forEach((array, i) => array.set(read(`state${i}`)));
  return {
    ...readJson(parts, "progress", progressSchema),
    best: parts.best && read("best"),
    mean: parts.mean && read("mean"),
  };
}

function diverged(): UserError {
  return new UserError("diverged", "The loss grew without bound. Lower the learning rate.");
}

/** The training loop of every network. */
export async function fit(course: Course, run: TrainingRun): Promise<Fitted> {
  const { module, setup, optimizer, sessionThreads, steps, stage, series, patience } = course;
  const plan = { module, setup, optimizer, sessionThreads, seed: run.seed };
  const { parameters } = (await lessonOf(plan, { index: 0, count: 1 })).net;
  const threads = Math.min(run.threads, course.mostThreads);
  const state = newState(parameters, optimizer, threads, randomFor(run.seed));
  const weights = byName(parameters, state.values);
  course.start?.(weights);
  const now: Progress = run.resumeFrom ? restore(state, run.resumeFrom) : { step: 0, stale: 0 };
  const going = (): boolean => now.step < steps && now.stale < (patience ?? Infinity);
  let [sum, count, nextReport, nextSave] = [0, 0, 0, 0];

  async function check(): Promise<void> {
    if (course.averaged) {
      const share = Math.max(course.checkEvery / now.step, 0.3);
      now.mean = state.values.map(
        (value, i) => share * value + (1 - share) * (now.mean?.[i] ?? value),
      );
    }
    const judged = now.mean ?? state.values;
    const validation = await course.validate?.(byName(parameters, judged));
    if (validation && !Number.isFinite(validation.loss)) {
      now.stale++;
      return;
    }
    if (validation && patience) {
      const merit = validation.merit ?? -validation.loss;
      if (merit <= (now.merit ?? -Infinity)) now.stale++;
      else Object.assign(now, { merit, stale: 0, best: judged.slice() });
    }
    const epoch = now.step / course.stepsPerEpoch;
    const point = { series, epoch, training: sum / (count || 1), validation: validation?.loss };
    run.report({ stage, fraction: now.step / steps, point });
    [sum, count] = [0, 0];
    const started = performance.now();
    if (!run.saveCheckpoint || !going() || started < nextSave) return;
    await run.saveCheckpoint(checkpointOf(state, now));
    // Saving takes at most a twentieth of the time.
    nextSave = started + 20 * (performance.now() - started);
  }

  const team = await openTeam(plan, state, run.device);
  try {
    while (going()) {
      const loss = await team.step(now.step, course.rate(now.step));
      if (!Number.isFinite(loss.sum)) {
        if (now.best) break;
        throw diverged();
      }
      [sum, count] = [sum + loss.sum, count + loss.count];
      if (++now.step % course.checkEvery === 0 || now.step === steps) await check();
      else if (performance.now() > nextReport) {
        run.report({ stage, fraction: now.step / steps });
        nextReport = performance.now() + 250;
      }
    }
  } finally {
    await team.close();
  }
  const kept = byName(parameters, now.best ?? now.mean ?? state.values.slice());
  return { weights: kept, device: team.device(), merit: now.merit };
}
