import { setImmediate } from "node:timers/promises";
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
/** A thread has its next pieces at hand, since this one may be too busy to answer at once. */
const PIECES_AHEAD = 3;

interface Piece {
  texts: string[];
  resolve: (notes: Span[][]) => void;
  reject: (error: unknown) => void;
}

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

/** Tags in this thread, joined by worker threads once the job has proved large. */
export function pooled(model: Model, here: Tagger, count: number): Tagger {
  const threads: Thread<TaggerService>[] = [];
  const queue: Piece[] = [];
  let [characters, busyHere] = [0, false];

  async function workHere(): Promise<void> {
    busyHere = true;
    for (let piece; (piece = queue.shift());) {
      await here.tag(piece.texts).then(piece.resolve, piece.reject);
      // Lets the other threads' answers in, so that they get more to do.
      if (threads.length > 0) await setImmediate();
    }
    busyHere = false;
  }

  function share(): void {
    if (!busyHere) void workHere();
    const wanted = queue.length > 0 && threads.every((thread) => thread.waiting() > 0);
    if (wanted && threads.length < count - 1 && characters >= WORTH_THREADS) {
      threads.push(startThread("pool-thread", import.meta.url, model));
    }
    for (const thread of threads) {
      while (queue.length > 0 && thread.waiting() < PIECES_AHEAD) {
        const { texts, resolve, reject } = queue.shift()!;
        const answer = thread.call("tag", texts);
        void answer
          .then((packed) => resolve(unpackSpans(packed, model.card.categories)), reject)
          .then(share);
      }
    }
  }

  async function tag(texts: string[]): Promise<Span[][]> {
    characters += texts.reduce((sum, text) => sum + text.length, 0);
    const answers = piecesOf(texts).map(
      (piece) =>
        new Promise<Span[][]>((resolve, reject) => queue.push({ texts: piece, resolve, reject })),
    );
    for (let i = 0; i < count; i++) share();
    return (await Promise.all(answers)).flat();
  }

  return {
    ...here,
    tag: (texts) => inSections(texts, tag),
    async close() {
      for (const { reject } of queue.splice(0)) reject(new Error("The tagger was closed."));
      await Promise.all([here, ...threads].map((tagger) => tagger.close()));
    },
  };
}
