import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { openBackprop } from "../../main/neural/backprop.ts";
import { relativeDifference } from "../../main/neural/gpus.ts";
import { loadTagger } from "../../main/recipes/load.ts";
import { readFolder } from "../../main/recipes/transformer/folder/read.ts";
import { scratch } from "../api/scratch.ts";
import { NETWORKS, open, syntheticNotes, train } from "../recipes/synthetic.ts";
import { tinyFolder, TUNING } from "../recipes/transformer/folders.ts";
import { cases } from "./cases.ts";

const electron = process.env.CHARTMARK_ELECTRON;
const missing =
  !process.env.CI && (process.platform !== "linux" || process.arch !== "x64" || !electron);
// Electron ships a Vulkan driver that runs on the CPU.
process.env.VK_ICD_FILENAMES = join(dirname(electron ?? "."), "vk_swiftshader_icd.json");

const file = scratch();
const SMALLER: Record<string, object> = {
  fast: { depth: 2 },
  dnn: { window: 3, embeddingWindow: 3, embeddingEpochs: 2 },
  "char-bilstm": { window: 12 },
};

describe.skipIf(missing)("on WebGPU (needs Linux on x64, and npm test to install Electron)", () => {
  test.for(cases)("the gradient of $name is the CPU's", async ({ loss, inputs, feeds }) => {
    const [cpu, gpu] = [
      await openBackprop(loss, inputs, "cpu"),
      await openBackprop(loss, inputs, "webgpu"),
    ];
    const [expected, found] = [await cpu.run(feeds), await gpu.run(feeds).finally(gpu.close)];
    for (const name of inputs.keys()) {
      expect(relativeDifference(found.gradients[name], expected.gradients[name])).toBeLessThan(
        1e-3,
      );
    }
  });

  describe.for(Object.entries({ ...NETWORKS, transformer: TUNING }))("%s", ([recipe, settings]) => {
    const base =
      recipe === "transformer" ? readFolder(tinyFolder(file("base"), { labels: [] })) : undefined;

    test("trains as on the CPU", async () => {
      const data = {
        base,
        gold: syntheticNotes(2, 1),
        unlabelled: recipe === "dnn" ? syntheticNotes(9, 2) : [],
      };
      const few = { ...settings, epochs: 2, ...SMALLER[recipe] };
      const [cpu, gpu] = [
        await train(recipe, data, few),
        await train(recipe, data, few, { device: "gpu" }),
      ];
      expect(gpu.card.device).toEqual({ provider: "webgpu" });
      expect(gpu.card.curve.map((point) => point.training)).toEqual(
        cpu.card.curve.map((point) => expect.closeTo(point.training, 2)),
      );
    });

    test("tags as on the CPU", async () => {
      const model = await train(recipe, { gold: syntheticNotes(120, 1), base }, settings);
      const texts = syntheticNotes(6, 2).map((note) => note.text);
      const [cpu, gpu] = [await loadTagger(model, "cpu"), await open(model, { device: "gpu" })];
      const expected = (await cpu.tag(texts)).map((spans) =>
        spans.map((span) => ({ ...span, confidence: expect.closeTo(span.confidence!, 1) })),
      );
      expect(expected.flat().length).toBeGreaterThan(8);
      expect(await gpu.tag(texts).finally(gpu.close)).toEqual(expected);
      expect(gpu.device()).toEqual({ provider: "webgpu" });
    });
  });
});
