import { expect, test, vi } from "vitest";
import type * as Sessions from "../../main/neural/session.ts";
import { NETWORKS, open, syntheticNotes, train } from "../recipes/synthetic.ts";

vi.mock("../../main/neural/gpus.ts", () => ({
  chooseDevice: async () => ({ provider: "webgpu" }),
}));
// A GPU that is really the CPU, and is lost after two runs.
vi.mock("../../main/neural/session.ts", async (original) => {
  const real = await original<typeof Sessions>();
  const openSession: typeof real.openSession = async (graph, provider = "cpu") => {
    const session = await real.openSession(graph);
    let left = provider === "cpu" ? Infinity : 2;
    return {
      ...session,
      run: (feeds) => (left-- > 0 ? session.run(feeds) : Promise.reject(new Error("device lost"))),
    };
  };
  return { openSession };
});

const data = { gold: syntheticNotes(60, 1) };
const model = await train("fast", data, NETWORKS.fast);

test("training on auto goes on from the step at which the GPU failed", async () => {
  const { card, parts } = await train("fast", data, NETWORKS.fast, { device: "auto" });
  expect(card.device).toEqual({ provider: "cpu", fallback: "gpu-failed" });
  expect(parts).toEqual(model.parts);
  await expect(train("fast", data, NETWORKS.fast, { device: "gpu" })).rejects.toThrow(
    "device lost",
  );
});

test("tagging on auto takes a GPU for a large job only, and loses no note when it fails", async () => {
  const [tagger, cpu] = [await open(model, { device: "auto" }), await open(model)];
  const texts = data.gold.map((note) => note.text);
  await tagger.tag(texts);
  expect(tagger.device()).toEqual({ provider: "cpu", fallback: "small-job" });
  await tagger.tag([" ".repeat(2_000_000)]);
  await tagger.tag(texts);
  await tagger.tag(texts);
  expect(tagger.device()).toEqual({ provider: "webgpu" });
  expect(await tagger.tag(texts)).toEqual(await cpu.tag(texts));
  expect(tagger.device()).toEqual({ provider: "cpu", fallback: "gpu-failed" });
});
