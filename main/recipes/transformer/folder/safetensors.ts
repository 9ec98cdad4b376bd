import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import type { UserError } from "../../../text/user-error.ts";
import { A_NEW_COPY, refusal } from "../refusal.ts";

// The format is described at https://github.com/huggingface/safetensors#format.

/** BERT-large's header has 50 kB. */
const LONGEST_HEADER = 10_000_000;

const natural = z.int().min(0);
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(natural),
  data_offsets: z.tuple([natural, natural]),
});

const FLOATS = new Map<string, [bytes: number, read: (buffer: ArrayBuffer) => Float32Array]>([
  ["F32", [4, (buffer) => new Float32Array(buffer)]],
  ["F16", [2, (buffer) => new Float32Array(new Float16Array(buffer))]],
  ["BF16", [2, fromBrainFloats]],
]);

/** A bfloat16 is the upper half of a float32. */
function fromBrainFloats(buffer: ArrayBuffer): Float32Array {
  return new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((x) => x << 16).buffer);
}

export interface Tensor {
  shape: number[];
  read: () => Float32Array;
}

function damaged(path: string): UserError {
  return refusal("damaged-model", `${basename(path)} is damaged or cut short`, A_NEW_COPY);
}

function bytesAt(path: string, start: number, length: number): ArrayBuffer {
  const file = openSync(path, "r");
  try {
    if (start + length > fstatSync(file).size) throw damaged(path);
    const bytes = new Uint8Array(length);
    if (readSync(file, bytes, 0, length, start) < length) throw damaged(path);
    return bytes.buffer;
  } finally {
    closeSync(file);
  }
}

function entriesIn(path: string, length: number): Record<string, z.infer<typeof entrySchema>> {
  try {
    const header: unknown = JSON.parse(new TextDecoder().decode(bytesAt(path, 8, length)));
    const { __metadata__: _, ...entries } = z.looseObject({}).parse(header);
    return z.record(z.string(), entrySchema).parse(entries);
  } catch {
    throw damaged(path);
  }
}

/** A file's tensors by name. Nothing is read or set aside until the header has proved true. */
export function tensorsIn(path: string): Map<string, Tensor> {
  const length = Number(new BigUint64Array(bytesAt(path, 0, 8))[0]);
  if (length > LONGEST_HEADER) throw damaged(path);
  const entries = Object.entries(entriesIn(path, length));
  let covered = 0;
  const ranges = entries.map(([, entry]) => entry.data_offsets);
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (start !== covered || end < start) throw damaged(path);
    covered = end;
  }
  bytesAt(path, 8 + length + covered, 0);
  return new Map(
    entries.map(([name, { dtype, shape, data_offsets: range }]) => {
      const read = (): Float32Array => {
        const float = FLOATS.get(dtype);
        if (!float) {
          const request = "them in float32, float16 or bfloat16";
          throw refusal("unsupported-model", "The weights are quantized or not floats", request);
        }
        const size = shape.reduce((product, side) => product * side, float[0]);
        if (size !== range[1] - range[0]) throw damaged(path);
        return float[1](bytesAt(path, 8 + length + range[0], size));
      };
      return [name, { shape, read }];
    }),
  );
}
