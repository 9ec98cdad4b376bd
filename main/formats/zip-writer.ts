import { promisify } from "node:util";
import { constants, crc32, deflateRaw } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

const DEFLATED = 8;
const BLOCK_BYTES = 1 << 20;
const deflate = promisify(deflateRaw);

/** A stretch of a file's text. The pieces of one file follow each other. */
export interface ZipPiece {
  name: string;
  text: string;
  /** Whether the file ends with it. */
  final: boolean;
}

type Block = Omit<ZipPiece, "text"> & { bytes: Buffer };

/** Two buffers take turns, so a block must be done with before the next but one is asked for. */
async function* blocksOf(pieces: AsyncIterable<ZipPiece>): AsyncGenerator<Block> {
  let [room, spare] = [Buffer.alloc(BLOCK_BYTES), Buffer.alloc(BLOCK_BYTES)];
  let size = 0;
  const block = (name: string, final: boolean): Block => {
    const bytes = room.subarray(0, size);
    [room, spare, size] = [spare, room, 0];
    return { name, bytes, final };
  };
  for await (const { name, text, final } of pieces) {
    const mostBytes = 3 * text.length;
    if (size > 0 && size + mostBytes > room.length) yield block(name, false);
    if (mostBytes > room.length) room = Buffer.alloc(mostBytes);
    size += room.write(text, size);
    if (final) yield block(name, true);
  }
}

/**
 * Streams a zip. fflate lays it out, but its own deflate and checksum are JavaScript and several
 * times slower than zlib's, which also packs a block on another thread while the next is made.
 */
export async function* zipBytes(pieces: AsyncIterable<ZipPiece>): AsyncGenerator<Uint8Array> {
  const out: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    out.push(bytes);
  });
  let file: ZipInputFile | undefined;
  let packing: Promise<void> | undefined;
  for await (const { name, bytes, final } of blocksOf(pieces)) {
    await packing;
    if (file?.filename !== name) {
      zip.add((file = { filename: name, size: 0, crc: 0, compression: DEFLATED }));
    }
    file.size += bytes.length;
    file.crc = crc32(bytes, file.crc);
    const take = file.ondata!;
    const finishFlush = final ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    // With less room for its output, zlib would stop halfway to wait for this busy thread.
    const chunkSize = Math.max(bytes.length >> 3, constants.Z_DEFAULT_CHUNK);
    packing = deflate(bytes, { level: 1, finishFlush, chunkSize }).then((packed) =>
      take(null, packed, final),
    );
    yield* out.splice(0);
  }
  await packing;
  zip.end();
  yield* out;
}
