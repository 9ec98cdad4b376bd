import type { ScoredNote, Scorer } from "../../learning/chain-network.ts";
import type { Range } from "../../text/note.ts";
import { openClassifier, type Running } from "./classifier.ts";
import { readerOf, type Contents } from "./contents.ts";
import { sequenceOf } from "./reader.ts";

/** With padding. More is no faster on a CPU, and a GPU wants more at once. */
const [CPU_BATCH, GPU_BATCH] = [512, 4096];

interface Window extends Range {
  /** The pieces that take their scores from this window: in any other, they are nearer an edge. */
  own: Range;
}

/** Windows of `room` pieces, of which neighbours share `overlap`. */
export function windowsOf(length: number, room: number, overlap: number): Window[] {
  const windows: Window[] = [];
  for (let start = 0, done = 0; done < length; start += room - overlap) {
    const end = Math.min(start + room, length);
    const own = { start: done, end: (done = end < length ? end - (overlap >> 1) : end) };
    windows.push({ start, end, own });
  }
  return windows;
}

export type ScoredText = ScoredNote & { text: string };

/** Gives each word the logits of its first piece. */
export async function openScorer(
  contents: Contents,
  running: Running,
): Promise<Scorer<ScoredText>> {
  const { labels, provider } = running;
  const reader = await readerOf(contents);
  const classifier = await openClassifier(contents, running);
  const { opening, closing } = reader;
  const room = contents.window - opening.length - closing.length;

  async function score(texts: string[]): Promise<ScoredText[]> {
    const notes = await Array.fromAsync(texts, async (text) => {
      const pieces = await reader.read(text);
      return { ...pieces, text, logits: new Float32Array(pieces.ids.length * labels) };
    });
    const jobs = notes
      .flatMap(({ ids, logits }) =>
        windowsOf(ids.length, room, contents.window >> 2).map(({ start, end, own }) => ({
          sequence: sequenceOf(reader, ids.subarray(start, end)),
          from: (opening.length + own.start - start) * labels,
          target: logits.subarray(own.start * labels, own.end * labels),
        })),
      )
      .sort((a, b) => b.sequence.length - a.sequence.length);
    for (let first = 0; first < jobs.length;) {
      const most = (provider === "cpu" ? CPU_BATCH : GPU_BATCH) / jobs[first].sequence.length;
      const batch = jobs.slice(first, (first += Math.floor(most)));
      const found = await classifier.run(batch.map(({ sequence }) => sequence));
      batch.forEach(({ from, target }, i) =>
        target.set(found[i].subarray(from, from + target.length)),
      );
    }
    return notes.map(({ text, words, firsts, logits }) => {
      const scores = new Float32Array(firsts.length * labels);
      firsts.forEach((piece, word) =>
        scores.set(logits.subarray(piece * labels, (piece + 1) * labels), word * labels),
      );
      return { text, tokens: words, scores, ends: firsts.length > 0 ? [firsts.length] : [] };
    });
  }

  return { score, close: classifier.close };
}
