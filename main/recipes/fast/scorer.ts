import type { ScoredNote, Scorer } from "../../learning/chain-network.ts";
import { readArray, type Parts } from "../../learning/parts.ts";
import { weightsIn } from "../../learning/weight-parts.ts";
import type { Provider } from "../../neural/device.ts";
import { dequantize, inEightBits, measureRanges } from "../../neural/int8.ts";
import { Network } from "../../neural/network.ts";
import { openSession } from "../../neural/session.ts";
import { ANY, feed, type Value } from "../../neural/value.ts";
import type { TagSet } from "../../learning/tag-set.ts";
import { tokenize } from "../../text/tokens.ts";
import { encoderOf, INPUT_SCALE, ZERO } from "./encoder.ts";
import { convolutions, INPUT_COLUMNS, reachOf, type Size } from "./network.ts";

export interface ReadNote extends ScoredNote {
  text: string;
  forms: Int32Array;
}

const INPUT = {
  bytes: feed("input", { rows: ANY, columns: INPUT_COLUMNS }, "uint8"),
  scale: INPUT_SCALE,
  zero: ZERO,
};

const floatScores = (parts: Parts, size: Size, tagSet: TagSet): Value =>
  convolutions(new Network(weightsIn(parts)), dequantize(INPUT), size, tagSet.size);

/** How large the activations get on some texts, which the 8-bit network must know. */
export function rangesOn(
  texts: string[],
  parts: Parts,
  size: Size,
  tagSet: TagSet,
): Promise<number[]> {
  const encode = encoderOf(parts, tagSet.categories.length, reachOf(size));
  const { rows, write } = encode(
    texts,
    texts.map((text) => tokenize(text)),
  );
  const input = new Uint8Array(rows * INPUT_COLUMNS);
  write(0, rows, input);
  return measureRanges(floatScores(parts, size, tagSet), { input });
}

/** In 8 bits on the CPU once the model has its ranges; otherwise in floats. */
export async function fastScorer(
  parts: Parts,
  size: Size,
  tagSet: TagSet,
  provider: Provider,
): Promise<Scorer<ReadNote>> {
  const reach = reachOf(size);
  const tags = tagSet.size;
  const encode = encoderOf(parts, tagSet.categories.length, reach);
  let output = floatScores(parts, size, tagSet);
  if (provider === "cpu" && "ranges" in parts) {
    output = inEightBits(output, INPUT, [
      ...readArray(parts, "ranges", Float32Array, 2 * size.depth - 1),
    ]);
  }
  const session = await openSession({ outputs: { scores: output } }, provider);
  // On the CPU, what stays in its cache.
  const block = provider === "cpu" ? 2048 : 65_536;

  async function score(texts: string[]): Promise<ReadNote[]> {
    const tokens = texts.map((text) => tokenize(text));
    const { notes, rows, write } = encode(texts, tokens);
    const all = new Float32Array(rows * tags);
    const input = new Uint8Array(Math.min(rows, block + 2 * reach) * INPUT_COLUMNS);
    // Blocks overlap by the network's reach, so there are no seams.
    for (let first = 0; first + 2 * reach < rows; first += block) {
      const end = Math.min(first + block + 2 * reach, rows);
      write(first, end, input);
      const { scores } = await session.run({
        input: input.subarray(0, (end - first) * INPUT_COLUMNS),
      });
      all.set(scores.subarray(reach * tags, scores.length - reach * tags), (first + reach) * tags);
    }
    return notes.map(({ row, forms }, n) => {
      const scores = all.subarray(row * tags, (row + forms.length) * tags);
      return { text: texts[n], tokens: tokens[n], forms, scores, ends: [forms.length] };
    });
  }

  return { score, close: session.close };
}
