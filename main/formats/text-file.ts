import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import { UserError } from "../text/user-error.ts";
import { explained, fileError } from "./file-errors.ts";
import { inputAt, STANDARD_INPUT, type Input } from "./inputs.ts";
import { formatCount, LIMITS } from "./limits.ts";

const HEAD_CHARACTERS = 32_768;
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
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const message = `There is no encoding "${encoding}". Try utf-8, windows-1252, gb18030 or utf-16.`;
    throw new UserError("unknown-encoding", message);
  }
}

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The text before the first bad byte. A character cut by the chunk's start is not the fault. */
function beforeFault(bytes: Uint8Array, encoding: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.slice(0, Math.max(0, text.indexOf("\ufffd", 3)));
}

async function* decode(path: string, shown: string, encoding: string): AsyncGenerator<string> {
  const decoder = decoderFor(encoding);
  let line = 1;
  const notText = (before: string): UserError => {
    const cause = `This is not ${decoder.encoding.toUpperCase()} text. Choose the encoding that it was saved in (--encoding), such as windows-1252, gb18030 or utf-16.`;
    return fileError("bad-encoding", shown, cause, line + countLineFeeds(before));
  };
  const next = (bytes?: Uint8Array): string => {
    let text;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw notText(bytes ? beforeFault(bytes, encoding) : "");
    }
    if (text.includes("\0") && UTF16_AS_BYTES.test(text)) throw notText("");
    line += countLineFeeds(text);
    return text;
  };
  try {
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    for await (const bytes of stream) yield next(bytes);
    yield next();
  } catch (error) {
    throw explained(error, shown);
  }
}

export interface Lines {
  /** The number of the first of these lines, from 1. */
  first: number;
  lines: string[];
}

/** A file, or standard input, that is read once. Its head is there to tell what it holds. */
export class TextFile {
  readonly input: Input;
  readonly shown: string;
  #head = "";
  #ended = false;
  readonly #rest: AsyncGenerator<string>;

  private constructor(input: Input, encoding: string) {
    this.input = input;
    this.shown = input.path === STANDARD_INPUT ? "standard input" : input.path;
    this.#rest = decode(input.path, this.shown, encoding);
  }

  static async open(input: Input, { encoding = "utf-8" }: DecodeOptions): Promise<TextFile> {
    const file = new TextFile(input, encoding);
    while (!file.#ended && file.#head.length < HEAD_CHARACTERS) {
      const { done, value } = await file.#rest.next();
      if (done) file.#ended = true;
      else file.#head += value;
    }
    return file;
  }

  get head(): string {
    return this.#head;
  }

  /** The whole lines of the head, or the start of its only line. */
  headLines(): string[] {
    const lines = this.#head.split(LINE_END);
    return this.#ended || lines.length === 1 ? lines : lines.slice(0, -1);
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

  async *#chunks(): AsyncGenerator<string> {
    yield this.#head;
    yield* this.#rest;
  }

  /** All the text, exactly as given but for a byte-order mark. */
  async text(what: string, limit: number): Promise<string> {
    let text = "";
    for await (const chunk of this.#chunks()) {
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
    for await (const chunk of this.#chunks()) {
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

  async close(): Promise<void> {
    await this.#rest.return(undefined);
  }
}

/** Opens a file, hands it to `read` and closes it. */
export async function withTextFile<T>(
  path: string,
  options: DecodeOptions,
  read: (file: TextFile) => Promise<T>,
): Promise<T> {
  const file = await TextFile.open(inputAt(path), options);
  try {
    return await read(file);
  } finally {
    await file.close();
  }
}
