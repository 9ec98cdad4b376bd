export const DEVICE_CHOICES = ["auto", "cpu", "gpu"] as const;
export type DeviceChoice = (typeof DEVICE_CHOICES)[number];

export const PROVIDERS = ["cpu", "webgpu", "dml", "coreml", "cuda"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Why `auto` ran on the CPU. */
export const FALLBACKS = [
  "no-gpu",
  "small-job",
  "gpu-slower",
  "gpu-differs",
  "gpu-failed",
] as const;
export type Fallback = (typeof FALLBACKS)[number];

/** The device that did the work. */
export interface Device {
  provider: Provider;
  fallback?: Fallback;
}
