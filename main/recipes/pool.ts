import type { Model } from "../learning/model-file.ts";
import type { Tagger } from "../learning/tagger.ts";
import { startThread, type Thread } from "../learning/thread.ts";
import type { Span } from "../text/note.ts";
import { inSections } from "./sections.ts";

export interface TaggerService {
  /** For each text the count of its spans; then start, end, category and confidence of each. */
  tag: (texts: string[]) => Promise<Float64Array>;
  close: () => Promise<void>;
}

/** Below this many characters, one thread is done before another has started. */
const WORTH_THREADS = 300_000;
const PIECE_CHARACTERS = 50_000;

/** Numbers cross between threads ten times as fast as objects do. */
export function packSpans(notes: Span[][], categories: string[]): Float64Array {
  const packed = new Float64Array(notes.reduce((sum, spans) => sum + 1 + 4 * spans.length, 0));
  let at = 0;
  for (const spans of notes) {
    packed[at++] = spans.length;
    for (const span of spans) {
      packed[at++] = span.start;
      packed[at++] = span.end;
      packed[at++] = categories.indexOf(span.category);
      packed[at++] = span.confidence ?? -1;
    }
  }
  return packed;
}

function unpackSpans(packed: Float64Array, categories: string[]): Span[][] {
  const notes: Span[][] = [];
  for (let at = 0; at < packed.length;) {
    const spans: Span[] = [];
    for (let left = packed[at++]; left > 0; left--, at += 4) {
      const [start, end, confidence] = [packed[at] | 0, packed[at + 1] | 0, packed[at + 3]];
      const category = categories[packed[at + 2]];
      spans.push(confidence < 0 ? { start, end, category } : { start, end, category, confidence });
    }
    notes.push(spans);
  }
  return notes;
}

function piecesOf(texts: string[]): string[][] {
  const pieces: string[][] = [];
  let size = Infinity;
  for (const text of texts) {
    if (size >= PIECE_CHARACTERS) [pieces[pieces.length], size] = [[], 0];
    pieces[pieces.length - 1].push(text);
    size += text.length;
  }
  return pieces;
}

/** Tags in this thread at first, and in worker threads once the job has proved large. */
export function pooled(model: Model, here: Tagger, count: number): Tagger {
  const threads: Thread<TaggerService>[] = [];
  let characters = 0;

  async function inThread(texts: string[]): Promise<Span[][]> {
    const idle = threads.some((thread) => thread.waiting() === 0);
    if (!idle && threads.length < count) {
      threads.push(startThread("pool-thread", import.meta.url, model));
    }
    const freest = threads.reduce((a, b) => (b.waiting() < a.waiting() ? b : a));
    return unpackSpans(await freest.call("tag", texts), model.card.categories);
  }

  async function tag(texts: string[]): Promise<Span[][]> {
    characters += texts.reduce((sum, text) => sum + text.length, 0);
    const alone = count === 1 || characters < WORTH_THREADS;
    if (!alone) return (await Promise.all(piecesOf(texts).map(inThread))).flat();
    const notes: Span[][][] = [];
    for (const piece of piecesOf(texts)) notes.push(await here.tag(piece));
    return notes.flat();
  }

  return {
    ...here,
    tag: (texts) => inSections(texts, tag),
    async close() {
      await Promise.all([here, ...threads].map((tagger) => tagger.close()));
    },
  };
}
