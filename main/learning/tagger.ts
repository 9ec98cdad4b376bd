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
  close: () => Promise<void>;
}
