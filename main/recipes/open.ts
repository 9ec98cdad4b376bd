import type { Model } from "../learning/model-file.ts";
import type { Tagger, TaggerOptions } from "../learning/tagger.ts";
import type { Device, Provider } from "../neural/device.ts";
import { chooseDevice, type Probe } from "../neural/gpus.ts";
import { UserError } from "../text/user-error.ts";
import { loadTagger } from "./load.ts";
import { pooled } from "./pool.ts";
import { checkDevice, recipeNamed } from "./table.ts";

/**
 * Below `worthAGpu` characters, the CPU is done before a GPU has started. A small network computes
 * in 8 bits on the CPU and in 32 on a GPU, which alone makes a difference of up to 3%.
 */
const SMALL = { worthAGpu: 2_000_000, probeCharacters: 20_000, tolerance: 0.08 };
const LARGE = { worthAGpu: 100_000, probeCharacters: 2000, tolerance: 0.01 };

function sampleOf(texts: string[], left: number): string[] {
  return texts
    .map((text) => text.slice(0, Math.max(0, (left -= text.length) + text.length)))
    .filter(Boolean);
}

/** A tagger on the chosen device. Calls that overlap in time are spread over the threads. */
export async function openTagger(model: Model, options: TaggerOptions): Promise<Tagger> {
  const { threads, device: choice } = options;
  const neural = checkDevice(model.card.recipe, choice);
  if (model.int8 && choice === "gpu") {
    throw new UserError("no-gpu", 'int8 runs on the CPU only. Choose the device "auto" or "cpu".');
  }
  const { large } = recipeNamed(model.card.recipe);
  const { worthAGpu, probeCharacters, tolerance } = large ? LARGE : SMALL;
  const [copies, threadsEach] = large ? [1, threads] : [threads, 1];
  const cpu = pooled(model, await loadTagger(model, "cpu", threadsEach), copies);
  if (!neural || model.int8 || choice === "cpu") return cpu;

  let device: Device = { provider: "cpu", fallback: "small-job" };
  let gpu: Promise<Tagger | undefined> | undefined;
  let characters = 0;

  async function findGpu(texts: string[], wish: "auto" | "gpu"): Promise<Tagger | undefined> {
    const open = async (provider: Provider): Promise<Probe> => {
      const { scores, close } = await loadTagger(model, provider);
      return { run: () => scores!(sampleOf(texts, probeCharacters)), close };
    };
    device = await chooseDevice(wish, { open, tolerance, threads });
    if (device.provider === "cpu") return undefined;
    return pooled(model, await loadTagger(model, device.provider), 1);
  }

  async function on<T>(texts: string[], work: (tagger: Tagger) => Promise<T>): Promise<T> {
    characters += texts.reduce((sum, text) => sum + text.length, 0);
    if (choice === "gpu") gpu ??= findGpu(texts, "gpu");
    else if (characters > worthAGpu) gpu ??= findGpu(texts, "auto");
    try {
      const tagger = await gpu;
      if (tagger && device.provider !== "cpu") return await work(tagger);
    } catch (error) {
      if (choice === "gpu") throw error;
      device = { provider: "cpu", fallback: "gpu-failed" };
    }
    return work(cpu);
  }

  return {
    device: () => device,
    tag: (texts) => on(texts, (tagger) => tagger.tag(texts)),
    classify: (texts, ranges) => on(texts, (tagger) => tagger.classify(texts, ranges)),
    async close() {
      await gpu?.then((tagger) => tagger?.close()).catch(() => undefined);
      await cpu.close();
    },
  };
}

/** The model set to compute in 8 bits, if it leaves that choice. An ONNX file has its own precision. */
export function inInt8(model: Model): Model {
  const hasChoice = recipeNamed(model.card.recipe).large && model.card.folder?.type !== "onnx";
  return hasChoice ? { ...model, int8: true } : model;
}
