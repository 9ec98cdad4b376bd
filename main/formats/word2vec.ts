import type { Embeddings } from "../learning/embeddings.ts";
import { formatCount, LIMITS } from "./limits.ts";
import { writeWhole, type OutputOptions } from "./output-file.ts";
import { escapeSpaces, unescapeSpaces } from "./space-escapes.ts";
import { withTextFile, type DecodeOptions, type TextFile } from "./text-file.ts";

async function embeddingsOf(file: TextFile): Promise<Embeddings> {
  const tokens: string[] = [];
  let vectors = new Float32Array(1 << 16);
  let width = 0;
  let announced: number | undefined;
  const checkSize = (count: number, line: number): void => {
    if (count * width <= LIMITS.embeddingNumbers) return;
    const cause = `Embeddings may hold ${formatCount(LIMITS.embeddingNumbers)} numbers at most.`;
    throw file.error("too-large", cause, line);
  };
  const add = (fields: string[], line: number): void => {
    width ||= fields.length - 1;
    checkSize(tokens.length + 1, line);
    const offset = tokens.length * width;
    if (offset + width > vectors.length) {
      const larger = new Float32Array(Math.min(2 * (offset + width), LIMITS.embeddingNumbers));
      larger.set(vectors);
      vectors = larger;
    }
    const numbers = fields.slice(1).map((field) => Math.fround(Number(field)));
    if (width === 0 || numbers.length !== width || !numbers.every(Number.isFinite)) {
      const cause = `In word2vec text, a line is a token and ${width || "its"} numbers.`;
      throw file.error("bad-file", cause, line);
    }
    vectors.set(numbers, offset);
    // Some tools write a token that is a space as it is.
    tokens.push(unescapeSpaces(fields[0]) || " ");
  };
  for await (const { first, lines } of file.lines()) {
    lines.forEach((line, i) => {
      if (line.trim() === "") return;
      const fields = line.trimEnd().split(/[ \t]+/);
      if (width === 0 && fields.length === 2 && fields.every((field) => /^\d+$/.test(field))) {
        [announced, width] = fields.map(Number);
        checkSize(announced, first + i);
      } else add(fields, first + i);
    });
  }
  if (tokens.length === 0) throw file.error("bad-file", "The file holds no embeddings.");
  if (tokens.length !== (announced ?? tokens.length)) {
    const cause = `The first line announces ${announced} tokens, but the file has ${tokens.length}.`;
    throw file.error("bad-file", cause);
  }
  return { tokens, width, vectors: vectors.slice(0, tokens.length * width) };
}

/** word2vec text, with or without its first line of sizes (GloVe writes none). */
export function readWord2Vec(path: string, options: DecodeOptions = {}): Promise<Embeddings> {
  return withTextFile(path, options, embeddingsOf);
}

function* linesOf({ tokens, width, vectors }: Embeddings): Generator<string> {
  yield `${tokens.length} ${width}\n`;
  for (const [i, token] of tokens.entries()) {
    // Nine digits give back the same 32-bit number.
    const vector = vectors.subarray(i * width, (i + 1) * width);
    const numbers = Array.from(vector, (value) => Number(value.toPrecision(9)));
    yield `${escapeSpaces(token)} ${numbers.join(" ")}\n`;
  }
}

export function writeWord2Vec(
  path: string,
  embeddings: Embeddings,
  options: OutputOptions = {},
): Promise<void> {
  return writeWhole(path, linesOf(embeddings), options);
}
