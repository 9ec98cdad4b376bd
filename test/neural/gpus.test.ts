import { expect, test, vi } from "vitest";
import type { Provider } from "../../main/neural/device.ts";
import { chooseDevice } from "../../main/neural/gpus.ts";

type Fakes = Partial<Record<Provider, { value?: number; milliseconds: number }>>;

function choose(choice: "auto" | "gpu", gpus: Fakes, threads = 1) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const open = async (provider: Provider) => {
    const { value, milliseconds } = { cpu: { value: 1, milliseconds: 100 }, ...gpus }[provider]!;
    if (value === undefined) throw new Error("out of memory");
    return { run: async () => ((now += milliseconds), Float32Array.of(value)), async close() {} };
  };
  return chooseDevice(
    choice,
    { open, tolerance: 0.01, threads },
    async () => Object.keys(gpus) as Provider[],
  );
}

test.for<[string, Fakes]>([
  ["no-gpu", {}],
  ["gpu-slower", { webgpu: { value: 1, milliseconds: 60 } }],
  ["gpu-differs", { webgpu: { value: 1.1, milliseconds: 1 } }],
  ["gpu-differs", { webgpu: { value: Number.NaN, milliseconds: 1 } }],
  ["gpu-failed", { webgpu: { milliseconds: 1 } }],
])("auto stays on two cores, and says %s", async ([fallback, gpus]) => {
  expect(await choose("auto", gpus, 2)).toEqual({ provider: "cpu", fallback });
});

test("auto takes the fastest GPU that agrees", async () => {
  const gpus = {
    cuda: { value: 2, milliseconds: 1 },
    dml: { value: 1, milliseconds: 20 },
    webgpu: { value: 1, milliseconds: 30 },
  };
  expect(await choose("auto", gpus)).toEqual({ provider: "dml" });
});

test("gpu takes a slow one, but never a wrong one or none", async () => {
  expect(await choose("gpu", { webgpu: { value: 1, milliseconds: 900 } })).toEqual({
    provider: "webgpu",
  });
  await expect(choose("gpu", { webgpu: { value: 2, milliseconds: 1 } })).rejects.toThrow(/differ/);
  await expect(choose("gpu", {})).rejects.toThrow(/No GPU/);
});
