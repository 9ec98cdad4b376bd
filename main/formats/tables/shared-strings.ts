import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

const SHORT_CHARACTERS = 64;
const BLOCK_CHARACTERS = 32_768;
const OPEN_BLOCKS = 32;
const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

/**
 * A workbook keeps its texts in one table apart from the sheets, so all must be at hand before the
 * first row. The long ones are held compressed, in blocks, which rows mostly ask for in order.
 */
export class SharedStrings {
  /** A short string, or the number of the block that holds a long one. */
  readonly #entries: (string | number)[] = [];
  readonly #blocks: Buffer[] = [];
  readonly #open = new Map<number, Map<number, string>>();
  #filling = new Map<number, string>();
  #size = 0;

  add(text: string): void {
    if (text.length <= SHORT_CHARACTERS) {
      // A copy, since a slice would keep the whole chunk of XML alive.
      this.#entries.push(Buffer.from(text, "utf16le").toString("utf16le"));
      return;
    }
    this.#filling.set(this.#entries.length, text);
    this.#entries.push(this.#blocks.length);
    if ((this.#size += text.length) < BLOCK_CHARACTERS) return;
    this.#blocks.push(Buffer.from(brotliCompressSync(serialize(this.#filling), FAST)));
    [this.#filling, this.#size] = [new Map(), 0];
  }

  at(index: number): string | undefined {
    const entry = this.#entries[index];
    if (typeof entry !== "number") return entry;
    if (entry === this.#blocks.length) return this.#filling.get(index);
    const block = this.#open.get(entry) ?? deserialize(brotliDecompressSync(this.#blocks[entry]));
    this.#open.delete(entry);
    this.#open.set(entry, block);
    if (this.#open.size > OPEN_BLOCKS) this.#open.delete(this.#open.keys().next().value!);
    return block.get(index);
  }
}
