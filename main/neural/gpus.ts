import { fork } from "node:child_process";
import { extname } from "node:path";
import { UserError } from "../text/user-error.ts";
import type { Device, Fallback, Provider } from "./device.ts";

/** What onnxruntime-node's README lists for each platform, the likeliest to be fast first. */
const CANDIDATES: Partial<Record<NodeJS.Platform, Provider[]>> = {
  linux: ["cuda", "webgpu"],
  win32: ["dml", "webgpu"],
  darwin: ["webgpu", "coreml"],
};

/** In a subprocess, since a missing or broken driver prints warnings, hangs or crashes. */
function works(provider: Provider): Promise<boolean> {
  const entry = new URL(`./gpu-check${extname(import.meta.url)}`, import.meta.url);
  const child = fork(entry, [provider], {
    env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" },
    execArgv: [],
    stdio: "ignore",
    timeout: 30_000,
  });
  return new Promise((resolve) => {
    child.once("error", () => resolve(false));
    child.once("exit", (code) => resolve(code === 0));
  });
}

async function presentGpus(): Promise<Provider[]> {
  const candidates = CANDIDATES[process.platform] ?? [];
  const present = await Promise.all(candidates.map(works));
  return candidates.filter((_, i) => present[i]);
}

/** A piece of the real job, set up on one provider. */
export interface Probe {
  run: () => Promise<Float32Array>;
  close: () => Promise<void>;
}

export interface Trial {
  open: (provider: Provider) => Promise<Probe>;
  /** The most that a GPU's numbers may differ from the CPU's, relative to their size. */
  tolerance: number;
  /** How many probes the CPU would run at once. */
  threads: number;
}

interface Outcome {
  numbers: Float32Array;
  milliseconds: number;
}

async function attempt(trial: Trial, provider: Provider): Promise<Outcome> {
  const probe = await trial.open(provider);
  try {
    // The first run compiles shaders and plans memory.
    await probe.run();
    const started = performance.now();
    return { numbers: await probe.run(), milliseconds: performance.now() - started };
  } finally {
    await probe.close();
  }
}

export function relativeDifference(found: Float32Array, expected: Float32Array): number {
  let [difference, size] = [0, 1e-30];
  expected.forEach((value, i) => {
    difference += (found[i] - value) ** 2;
    size += value ** 2;
  });
  return Math.sqrt(difference / size);
}

const NO_GPU: Partial<Record<Fallback, string>> = {
  "no-gpu": "No GPU that Chartmark can use was found",
  "gpu-differs": "The GPU's results differ from the CPU's",
  "gpu-failed": "The GPU could not run this model",
};

/** The fastest GPU that agrees with the CPU; for `auto`, only if it also beats the CPU. */
export async function chooseDevice(
  choice: "auto" | "gpu",
  trial: Trial,
  present: () => Promise<Provider[]> = presentGpus,
): Promise<Device> {
  let best: Device = { provider: "cpu", fallback: "no-gpu" };
  let cpu: Outcome | undefined;
  let toBeat = Infinity;
  for (const provider of await present()) {
    if (!cpu) {
      cpu = await attempt(trial, "cpu");
      if (choice === "auto") toBeat = cpu.milliseconds / trial.threads;
    }
    const gpu = await attempt(trial, provider).catch(() => undefined);
    const agrees = gpu && relativeDifference(gpu.numbers, cpu.numbers) <= trial.tolerance;
    if (agrees && gpu.milliseconds < toBeat) [best, toBeat] = [{ provider }, gpu.milliseconds];
    else if (best.provider === "cpu") {
      best.fallback = agrees ? "gpu-slower" : gpu ? "gpu-differs" : "gpu-failed";
    }
  }
  if (choice === "gpu" && best.fallback) {
    throw new UserError("no-gpu", `${NO_GPU[best.fallback]}. Choose the device "auto" or "cpu".`);
  }
  return best;
}
