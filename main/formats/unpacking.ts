import { once } from "node:events";
import { constants, createGunzip, gunzipSync, type Gunzip, type InflateRaw } from "node:zlib";
import { fileError, systemCode } from "./file-errors.ts";
import type { Input } from "./inputs.ts";
import { LIMITS } from "./limits.ts";

/** How far a packed file may swell. Archives within it draw on the same allowance. */
export class Allowance {
  #packed = 0;
  #unpacked = 0;

  get left(): number {
    return (
      Math.max(LIMITS.freelyUnpackedBytes, LIMITS.packingRatio * this.#packed) - this.#unpacked
    );
  }

  earn(packedBytes: number): void {
    this.#packed += packedBytes;
  }

  spend(unpackedBytes: number, shown: string): void {
    if (unpackedBytes > this.left) throw bomb(shown);
    this.#unpacked += unpackedBytes;
  }
}

function bomb(shown: string): Error {
  const cause = `It would unpack to over ${LIMITS.packingRatio} times its size, which notes never do. If you trust it, unpack it yourself.`;
  return fileError("too-large", shown, cause);
}

export function damaged(shown: string): Error {
  return fileError("bad-file", shown, "The packed file is damaged or cut short.");
}

/** Pulls `packed` through a zlib stream, no faster than its output is taken. */
export async function* inflated(
  packed: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  inflater: Gunzip | InflateRaw,
  shown: string,
): AsyncGenerator<Buffer> {
  const feed = async (): Promise<void> => {
    for await (const chunk of packed) if (!inflater.write(chunk)) await once(inflater, "drain");
    inflater.end();
  };
  feed().catch((error) => inflater.destroy(error));
  try {
    yield* inflater;
  } catch (error) {
    throw systemCode(error).startsWith("Z_") ? damaged(shown) : error;
  }
}

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b && head[2] === 8;
}

/** The content of a gzip file that opens with `head` and goes on with `rest`. */
export async function* gunzipped(
  input: Input,
  allowance: Allowance,
  head: Buffer,
  rest: AsyncIterable<Uint8Array>,
): AsyncGenerator<Buffer> {
  const earn = ({ length }: Uint8Array): void => allowance.earn(input.allowance ? 0 : length);
  earn(head);
  try {
    // A trial, so that a bomb is refused before any of it is parsed.
    const maxOutputLength = Math.max(1, allowance.left);
    gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength });
  } catch (error) {
    throw (systemCode(error) === "ERR_BUFFER_TOO_LARGE" ? bomb : damaged)(input.shown);
  }
  async function* packed(): AsyncGenerator<Uint8Array> {
    yield head;
    for await (const chunk of rest) {
      earn(chunk);
      yield chunk;
    }
  }
  for await (const chunk of inflated(packed(), createGunzip({ chunkSize: 65_536 }), input.shown)) {
    allowance.spend(chunk.length, input.shown);
    yield chunk;
  }
}
