import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { UserError } from "../text/user-error.ts";
import type { ByteFile } from "./byte-file.ts";
import { fileError } from "./file-errors.ts";
import { siblingNames, type Input } from "./inputs.ts";
import { formatCount, LIMITS } from "./limits.ts";
import { Allowance, damaged, inflated } from "./unpacking.ts";

const CHUNK_BYTES = 65_536;
const DEFLATED = 8;

type Packed = Pick<
  Entry,
  "relativeOffsetOfLocalHeader" | "compressedSize" | "uncompressedSize" | "crc32"
> & { deflated: boolean; readable: boolean };

/** Reads without waiting: yauzl's own streams take a millisecond for each small entry. */
class Bytes extends yauzl.RandomAccessReader {
  readonly size: number;
  #source: number | Buffer;

  constructor(source: string | Buffer) {
    super();
    this.#source = typeof source === "string" ? openSync(source, "r") : source;
    this.size = typeof this.#source === "number" ? fstatSync(this.#source).size : source.length;
  }

  #into(buffer: Buffer, offset: number, length: number, position: number): number {
    if (position >= this.size) return 0;
    return typeof this.#source === "number"
      ? readSync(this.#source, buffer, offset, length, position)
      : this.#source.copy(buffer, offset, position, position + length);
  }

  override read(...[buffer, offset, length, position, done]: Parameters<Reader["read"]>): void {
    const isWhole = this.#into(buffer, offset, length, position) === length;
    queueMicrotask(() => done(isWhole ? null : new Error("The zip ends too early.")));
  }

  *range(start: number, length: number): Generator<Buffer> {
    for (let done = 0; done < length; done += CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, length - done));
      yield chunk.subarray(0, this.#into(chunk, 0, chunk.length, start + done));
    }
  }

  release(): void {
    if (typeof this.#source === "number") closeSync(this.#source);
    this.#source = Buffer.alloc(0);
  }
}
type Reader = yauzl.RandomAccessReader;

export function isZip({ head }: ByteFile): boolean {
  return head.toString("latin1", 0, 4) === "PK\x03\x04";
}

/** The files in a zip, as inputs. Nothing is unpacked to the disk. */
export class Zip {
  readonly #file: ByteFile;
  readonly #bytes: Bytes;
  readonly #allowance: Allowance;
  readonly #entries = new Map<string, Packed>();
  #zip!: ZipFile;

  private constructor(file: ByteFile, bytes: Bytes) {
    this.#file = file;
    this.#bytes = bytes;
    this.#allowance = file.input.allowance ?? new Allowance();
    if (!file.input.allowance) this.#allowance.earn(bytes.size);
  }

  /** A bomb is refused here, by the sizes that it states, and each entry is held to its own. */
  static async open(file: ByteFile): Promise<Zip> {
    const what = "A zip or workbook that is piped or packed in another";
    const source = file.input.path ?? (await file.bytes(what, LIMITS.heldArchiveBytes));
    const zip = new Zip(file, new Bytes(source));
    try {
      await zip.#list();
      return zip;
    } catch (error) {
      zip.close();
      throw error instanceof UserError ? error : damaged(file.shown);
    }
  }

  async #list(): Promise<void> {
    const options = { autoClose: false, decodeStrings: false };
    this.#zip = await yauzl.fromRandomAccessReaderPromise(this.#bytes, this.#bytes.size, options);
    if (this.#zip.entryCount > LIMITS.archiveEntries) {
      const cause = `A zip may hold ${formatCount(LIMITS.archiveEntries)} files at most.`;
      throw this.#file.error("too-large", cause);
    }
    for await (const entry of this.#zip.eachEntry()) {
      const { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize } = entry;
      this.#allowance.spend(uncompressedSize, this.#file.shown);
      const name = nameOf(entry);
      if (name.endsWith("/")) continue;
      if (this.#entries.has(name)) {
        throw this.#file.error("bad-file", `The zip holds two files named ${name}.`);
      }
      this.#entries.set(name, {
        relativeOffsetOfLocalHeader,
        compressedSize,
        uncompressedSize,
        crc32: entry.crc32,
        deflated: entry.compressionMethod === DEFLATED,
        readable: entry.canDecodeFileData(),
      });
    }
  }

  names(): string[] {
    return [...this.#entries.keys()];
  }

  /** `rename` gives the name that ids are made from. */
  entry(name: string, rename = (own: string): string => own): Input | undefined {
    const packed = this.#entries.get(name);
    if (!packed) return undefined;
    const shown = `${this.#file.shown}/${name}`;
    return {
      shown,
      name: rename(name),
      inFolder: true,
      size: packed.uncompressedSize,
      allowance: this.#allowance,
      stream: () => this.#content(packed, shown),
      sibling: (extension) =>
        this.entry(
          siblingNames(name, extension).find((each) => this.#entries.has(each))!,
          rename,
        ),
    };
  }

  async *#content(entry: Packed, shown: string): AsyncGenerator<Buffer> {
    if (!entry.readable) {
      const cause = "It has a password, or is packed in an unusual way. Unpack it yourself.";
      throw fileError("bad-file", shown, cause);
    }
    let [size, sum] = [0, 0];
    for await (const chunk of await this.#unchecked(entry, shown)) {
      if ((size += chunk.length) > entry.uncompressedSize) throw damaged(shown);
      if (chunk.length > 0) sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw damaged(shown);
  }

  async #unchecked(
    entry: Packed,
    shown: string,
  ): Promise<AsyncIterable<Buffer> | Iterable<Buffer>> {
    try {
      const header = await this.#zip.readLocalFileHeaderPromise(entry as Packed & Entry, {
        minimal: true,
      });
      const packed = this.#bytes.range(header.fileDataStart, entry.compressedSize);
      if (!entry.deflated || entry.compressedSize === 0) return packed;
      return Math.max(entry.compressedSize, entry.uncompressedSize) > CHUNK_BYTES
        ? inflated(packed, createInflateRaw({ chunkSize: CHUNK_BYTES }), shown)
        : [inflateRawSync(packed.next().value, { maxOutputLength: CHUNK_BYTES })];
    } catch {
      throw damaged(shown);
    }
  }

  close(): void {
    this.#bytes.release();
  }
}

const UTF8_NAME = 1 << 11;

/** macOS and Linux write names in UTF-8 without setting the flag that says so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_NAME : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^\.?\//, "");
}

/** Opens a zip, hands it to `read` and closes it. */
export async function withZip<T>(file: ByteFile, read: (zip: Zip) => Promise<T>): Promise<T> {
  const zip = await Zip.open(file);
  try {
    return await read(zip);
  } finally {
    zip.close();
  }
}
