import { endianness } from "node:os";
import type { z } from "zod";
import { UserError } from "../text/user-error.ts";

/** The named contents of a model or a checkpoint: JSON and arrays of numbers, never code. */
export type Parts = Record<string, Uint8Array>;

if (endianness() !== "LE") throw new Error("Model files are little-endian.");

export function damagedModel(cause?: unknown): UserError {
  const message = "This is not a Chartmark model, or the file is damaged.";
  return new UserError("damaged-model", message, { cause });
}

export function jsonPart(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** The array's own bytes, not a copy. */
export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

export function arrayPart(array: ArrayBufferView): Uint8Array {
  return bytesOf(array).slice();
}

export function readJson<T>(parts: Parts, name: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(parts[name])));
  } catch (error) {
    throw damagedModel(error);
  }
}

interface ArrayType<T> {
  new (buffer: ArrayBufferLike): T;
  BYTES_PER_ELEMENT: number;
}

/** Reads a part as numbers, and checks that there are `length` of them if that is given. */
export function readArray<T>(parts: Parts, name: string, type: ArrayType<T>, length?: number): T {
  const count = (parts[name]?.length ?? Number.NaN) / type.BYTES_PER_ELEMENT;
  if (!Number.isInteger(count) || count !== (length ?? count)) throw damagedModel();
  const part = parts[name];
  // A part that has its buffer to itself is not copied: a transformer's are too large for that.
  return new type((part.length === part.buffer.byteLength ? part : new Uint8Array(part)).buffer);
}
