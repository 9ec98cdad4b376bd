import { TextDecoder } from "node:util";
import { UserError } from "../text/user-error.ts";
import { ByteFile } from "./byte-file.ts";
import { fileError } from "./file-errors.ts";
import { inputAt, type Input } from "./inputs.ts";
import { formatCount, LIMITS } from "./limits.ts";

const LINE_END = /\r\n?|\n/;
/** Without its mark, UTF-16 in Latin letters is valid UTF-8 too: every other character is NUL. */
// oxlint-disable-next-line no-control-regex
const UTF16_AS_BYTES = /(?:[^\0]\0){3}/;

export interface DecodeOptions {
  /** A name from the WHATWG Encoding Standard, such as `windows-1252`. UTF-8 unless given. */
  encoding?: string;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    const message = `There is no encoding "${encoding}". Try utf-8, windows-1252, gb18030 or utf-16.`;
    throw new UserError("unknown-encoding", message);
  }
}

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The text before the first bad byte. A character cut by the chunk's start is not the fault. */
function beforeFault(bytes: Uint8Array, encoding: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.slice(0, Math.max(0, text.indexOf("\ufffd", 3)));
}

/** Decodes a file's chunks in turn; `last` ends it. */
function strictDecoder(
  shown: string,
  encoding: string,
): (bytes: Uint8Array, last: boolean) => string {
  const decoder = decoderFor(encoding);
  let line = 1;
  const notText = (before: string): UserError => {
    const cause = `This is not ${decoder.encoding.toUpperCase()} text. Choose the encoding that it was saved in (--encoding), such as windows-1252, gb18030 or utf-16.`;
    return fileError("bad-encoding", shown, cause, line + countLineFeeds(before));
  };
  return (bytes, last) => {
    let text;
    try {
      text = decoder.decode(bytes, { stream: !last });
    } catch {
      throw notText(beforeFault(bytes, encoding));
    }
    if (text.includes("\0") && UTF16_AS_BYTES.test(text)) throw notText("");
    if (!last) line += countLineFeeds(text);
    return text;
  };
}

export interface Lines {
  /** The number of the first of these lines, from 1. */
  first: number;
  lines: string[];
}

/** The text of a file that is read once. Its head is there to tell what it holds. */
export class TextFile {
  readonly input: Input;
  readonly shown: string;
  /** The first 64 kB or so, without any byte-order mark. */
  readonly head: string;
  /** Whether it opened with a byte-order mark, which some tools' offsets count. */
  readonly hadMark: boolean;
  readonly #bytes: ByteFile;
  readonly #decode: ReturnType<typeof strictDecoder>;
  #headLines: string[] | undefined;

  constructor(bytes: ByteFile, { encoding = "utf-8" }: DecodeOptions) {
    this.input = bytes.input;
    this.shown = bytes.shown;
    this.#bytes = bytes;
    this.#decode = strictDecoder(bytes.shown, encoding);
    if (
      bytes.head.toString("hex", 0, 3) === "efbbbf" &&
      decoderFor(encoding).encoding !== "utf-8"
    ) {
      const cause = `The file is marked as UTF-8, and would be garbled as ${encoding} (--encoding).`;
      throw this.error("bad-encoding", cause);
    }
    const head = this.#decode(bytes.head, bytes.ended);
    this.hadMark = head[0] === "\ufeff";
    this.head = this.hadMark ? head.slice(1) : head;
  }

  /** The caller closes it. */
  static async open(input: Input, options: DecodeOptions): Promise<TextFile> {
    const bytes = await ByteFile.open(input);
    try {
      return new TextFile(bytes, options);
    } catch (error) {
      await bytes.close();
      throw error;
    }
  }

  /** Whether the head is all of the file. */
  get ended(): boolean {
    return this.#bytes.ended;
  }

  /** The whole lines of the head, or the start of its only line. */
  headLines(): readonly string[] {
    if (this.#headLines) return this.#headLines;
    const lines = this.head.split(LINE_END);
    return (this.#headLines = this.ended || lines.length === 1 ? lines : lines.slice(0, -1));
  }

  error(code: string, cause: string, line?: number): UserError {
    return fileError(code, this.shown, cause, line);
  }

  tooLarge(what: string, limit: number, line?: number): UserError {
    return this.error(
      "too-large",
      `${what} may hold ${formatCount(limit)} characters at most.`,
      line,
    );
  }

  /** The text piece by piece, as for a streaming parser. */
  async *chunks(): AsyncGenerator<string> {
    yield this.head;
    if (this.ended) return;
    for await (const bytes of this.#bytes.afterHead()) yield this.#decode(bytes, false);
    yield this.#decode(new Uint8Array(), true);
  }

  /** All the text, exactly as given but for a byte-order mark. */
  async text(what: string, limit: number): Promise<string> {
    let text = "";
    for await (const chunk of this.chunks()) {
      text += chunk;
      if (text.length > limit) throw this.tooLarge(what, limit);
    }
    return text;
  }

  /** Lines without their ends, many at a time, since awaiting each would halve the speed. */
  async *lines(): AsyncGenerator<Lines> {
    let first = 1;
    let open = "";
    let afterReturn = false;
    for await (const chunk of this.chunks()) {
      if (chunk === "") continue;
      const text = afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
      afterReturn = chunk.endsWith("\r");
      const lines = text.includes("\r") ? text.split(LINE_END) : text.split("\n");
      lines[0] = open + lines[0];
      if (lines[0].length > LIMITS.lineCharacters) {
        throw this.tooLarge("A line", LIMITS.lineCharacters, first);
      }
      open = lines.pop()!;
      if (lines.length > 0) yield { first, lines };
      first += lines.length;
    }
    if (open !== "") yield { first, lines: [open] };
  }

  close(): Promise<void> {
    return this.#bytes.close();
  }
}

/** Opens a file, hands it to `read` and closes it. */
export async function withTextFile<T>(
  at: string | Input,
  options: DecodeOptions,
  read: (file: TextFile) => Promise<T>,
): Promise<T> {
  const file = await TextFile.open(typeof at === "string" ? inputAt(at) : at, options);
  try {
    return await read(file);
  } finally {
    await file.close();
  }
}
