import type { UserError } from "../text/user-error.ts";
import { explained, fileError } from "./file-errors.ts";
import { withoutGzip, type Input } from "./inputs.ts";
import { formatCount } from "./limits.ts";
import { Allowance, gunzipped, isGzip } from "./unpacking.ts";

const HEAD_BYTES = 65_536;

/** A file, an archive's entry or standard input, read once. Its head tells what it holds. */
export class ByteFile {
  readonly input: Input;
  /** What messages call it. */
  readonly shown: string;
  #head: Buffer = Buffer.alloc(0);
  #ended = false;
  readonly #rest: AsyncGenerator<Uint8Array>;

  private constructor(input: Input, bytes: ReturnType<Input["stream"]>) {
    this.input = input;
    this.shown = input.shown;
    this.#rest = (async function* () {
      try {
        yield* bytes;
      } catch (error) {
        throw explained(error, input.shown);
      }
    })();
  }

  /** A gzip file gives its content, and its name loses `.gz`. */
  static async open(input: Input): Promise<ByteFile> {
    const file = await ByteFile.#start(input, input.stream());
    if (!isGzip(file.head) && input.name === withoutGzip(input.name)) return file;
    const allowance = input.allowance ?? new Allowance();
    const inner = { ...input, name: withoutGzip(input.name), path: undefined, size: undefined };
    async function* content(): AsyncGenerator<Uint8Array> {
      try {
        yield* gunzipped(input, allowance, file.head, file.afterHead());
      } finally {
        await file.close();
      }
    }
    return ByteFile.#start({ ...inner, allowance }, content());
  }

  static async #start(input: Input, bytes: ReturnType<Input["stream"]>): Promise<ByteFile> {
    const file = new ByteFile(input, bytes);
    const chunks: Uint8Array[] = [];
    for (let size = 0; !file.#ended && size < HEAD_BYTES;) {
      const { done, value } = await file.#rest.next();
      if (done) file.#ended = true;
      else size += chunks[chunks.push(value) - 1].length;
    }
    file.#head = Buffer.concat(chunks);
    return file;
  }

  get head(): Buffer {
    return this.#head;
  }

  /** Whether the head is all of the file. */
  get ended(): boolean {
    return this.#ended;
  }

  error(code: string, cause: string, line?: number): UserError {
    return fileError(code, this.shown, cause, line);
  }

  afterHead(): AsyncIterable<Uint8Array> {
    return this.#rest;
  }

  /** All the bytes. `what`, such as "A PDF", starts the message about too many. */
  async bytes(what: string, limit: number): Promise<Buffer> {
    const check = (size: number): void => {
      if (size <= limit) return;
      throw this.error("too-large", `${what} may hold ${formatCount(limit)} bytes at most.`);
    };
    const chunks: Uint8Array[] = [this.#head];
    let size = this.#head.length;
    check(this.input.size ?? size);
    for await (const chunk of this.#rest) {
      chunks.push(chunk);
      check((size += chunk.length));
    }
    return Buffer.concat(chunks);
  }

  async close(): Promise<void> {
    await this.#rest.return(undefined);
  }
}
