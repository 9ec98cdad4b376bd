import type { ScoredNote, Scorer } from "../../learning/chain-network.ts";
import { joined } from "../../learning/tagger.ts";
import { countBelow } from "../../text/code-points.ts";
import type { Range } from "../../text/note.ts";
import { openClassifier, type Running } from "./classifier.ts";
import { readerOf, type Contents } from "./contents.ts";
import { sequenceOf, type Pieces } from "./reader.ts";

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

/** Words with a row of logits each. */
export type ScoredWords = Pick<ScoredNote, "tokens" | "scores">;

export interface ScoredText extends ScoredNote {
  /** What each window made of the words that start in it. */
  windows: ScoredWords[];
}

interface Job extends Window {
  sequence: Int32Array;
  /** Of the window's pieces, once it has been run. */
  logits?: Float32Array;
}

/** The words whose first pieces lie in a range of a window. */
function wordsIn({ words, firsts }: Pieces, job: Job, range: Range, labels: number): ScoredWords {
  const [from, to] = [countBelow(firsts, range.start), countBelow(firsts, range.end)];
  const rows = firsts.slice(from, to).map((piece) => (piece - job.start) * labels);
  return {
    tokens: { starts: words.starts.slice(from, to), ends: words.ends.slice(from, to) },
    scores: joined(rows.map((row) => job.logits!.subarray(row, row + labels))),
  };
}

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

  async function runAll(all: Job[]): Promise<void> {
    const jobs = all.toSorted((a, b) => b.sequence.length - a.sequence.length);
    for (let first = 0; first < jobs.length;) {
      const most = (provider === "cpu" ? CPU_BATCH : GPU_BATCH) / jobs[first].sequence.length;
      const batch = jobs.slice(first, (first += Math.floor(most)));
      const found = await classifier.run(batch.map(({ sequence }) => sequence));
      batch.forEach((job, i) => (job.logits = found[i].subarray(opening.length * labels)));
    }
  }

  async function score(texts: string[]): Promise<ScoredText[]> {
    const notes = await Array.fromAsync(texts, reader.read);
    const jobs = notes.map(({ ids }): Job[] =>
      windowsOf(ids.length, room, contents.window >> 2).map((window) => ({
        ...window,
        sequence: sequenceOf(reader, ids.subarray(window.start, window.end)),
      })),
    );
    await runAll(jobs.flat());
    return notes.map((note, i) => ({
      tokens: note.words,
      scores: joined(jobs[i].map((job) => wordsIn(note, job, job.own, labels).scores)),
      ends: note.firsts.length > 0 ? [note.firsts.length] : [],
      windows: jobs[i].map((job) => wordsIn(note, job, job, labels)),
    }));
  }

  return { score, close: classifier.close };
}
