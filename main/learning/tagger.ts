import type { Device, DeviceChoice } from "../neural/device.ts";
import type { Range, Span } from "../text/note.ts";

export interface TaggerOptions {
  threads: number;
  device: DeviceChoice;
}

/** The one interface that every model tags through. Results are in the order of the texts. */
export interface Tagger {
  /** The device in use; it can change in mid-job. */
  device: () => Device;
  tag: (texts: string[]) => Promise<Span[][]>;
  /** Given the boundaries, the likeliest category of each range that the model has a view on. */
  classify: (texts: string[], ranges: Range[][]) => Promise<Span[][]>;
  /** A network's raw output, by which a GPU is checked against the CPU. */
  scores?: (texts: string[]) => Promise<Float32Array>;
  close: () => Promise<void>;
}

export function joined(arrays: Float32Array[]): Float32Array {
  const all = new Float32Array(arrays.reduce((sum, array) => sum + array.length, 0));
  arrays.reduce((at, array) => (all.set(array, at), at + array.length), 0);
  return all;
}
