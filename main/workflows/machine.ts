import { availableParallelism } from "node:os";
import type { TaggerOptions } from "../learning/tagger.ts";
import type { DeviceChoice } from "../neural/device.ts";

export interface Machine {
  threads?: number;
  device: DeviceChoice;
}

/** Unless the threads are given, one for each core, up to `most`. */
export function machineOf({ threads, device }: Machine, most = Infinity): TaggerOptions {
  return { threads: threads ?? Math.min(availableParallelism(), most), device };
}
