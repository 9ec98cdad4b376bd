import type { Model } from "../learning/model-file.ts";
import type { Tagger, TaggerOptions } from "../learning/tagger.ts";
import type { Device, Provider } from "../neural/device.ts";
import { chooseDevice, type Probe } from "../neural/gpus.ts";
import { loadTagger } from "./load.ts";
import { pooled } from "./pool.ts";
import { checkDevice } from "./table.ts";

/** Below this many characters, the CPU is done before a GPU has started. */
const WORTH_A_GPU = 2_000_000;
const PROBE_CHARACTERS = 20_000;
/** The CPU computes in 8 bits and a GPU in 32, which alone makes a difference of up to 3%. */
const TOLERANCE = 0.08;

function sampleOf(texts: string[]): string[] {
  let left = PROBE_CHARACTERS;
  return texts
    .map((text) => text.slice(0, Math.max(0, (left -= text.length) + text.length)))
    .filter(Boolean);
}

/** A tagger on the chosen device. Calls that overlap in time are spread over the threads. */
export async function openTagger(model: Model, options: TaggerOptions): Promise<Tagger> {
  const { threads, device: choice } = options;
  const neural = checkDevice(model.card.recipe, choice);
  const cpu = pooled(model, await loadTagger(model, "cpu"), threads);
  if (!neural || choice === "cpu") return cpu;

  let device: Device = { provider: "cpu", fallback: "small-job" };
  let gpu: Promise<Tagger | undefined> | undefined;
  let characters = 0;

  async function findGpu(texts: string[], wish: "auto" | "gpu"): Promise<Tagger | undefined> {
    const open = async (provider: Provider): Promise<Probe> => {
      const { scores, close } = await loadTagger(model, provider);
      return { run: () => scores!(sampleOf(texts)), close };
    };
    device = await chooseDevice(wish, { open, tolerance: TOLERANCE, threads });
    if (device.provider === "cpu") return undefined;
    return pooled(model, await loadTagger(model, device.provider), 1);
  }

  async function on<T>(texts: string[], work: (tagger: Tagger) => Promise<T>): Promise<T> {
    characters += texts.reduce((sum, text) => sum + text.length, 0);
    if (choice === "gpu") gpu ??= findGpu(texts, "gpu");
    else if (characters > WORTH_A_GPU) gpu ??= findGpu(texts, "auto");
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
