import type { Model } from "../learning/model-file.ts";
import type { Tagger } from "../learning/tagger.ts";
import type { Device } from "../neural/device.ts";
import { openTagger } from "../recipes/open.ts";
import type { Span } from "../text/note.ts";
import { batchesOf, mapAhead, type Stream } from "./batches.ts";
import { machineOf, type Machine } from "./machine.ts";

const BATCH_CHARACTERS = 100_000;
const BATCH_NOTES = 2000;
/** Each thread holds a copy of the model, so more are used only when asked for. */
const MOST_DEFAULT_THREADS = 4;

export interface Tagged<Item> {
  notes: Item[];
  /** For each of the notes. */
  spans: Span[][];
  device: Device;
}

/** Runs a model over a stream, in order. `ask` is for questions other than plain tagging. */
export async function* tagNotes<Item extends { text: string }>(
  notes: Stream<Item>,
  model: Model,
  machine: Machine,
  ask = (tagger: Tagger, texts: string[], _notes: Item[]): Promise<Span[][]> => tagger.tag(texts),
): AsyncGenerator<Tagged<Item>> {
  const options = machineOf(machine, MOST_DEFAULT_THREADS);
  const tagger = await openTagger(model, options);
  try {
    // Two batches a thread, so that none waits while this one reads and writes.
    const batches = batchesOf(notes, BATCH_CHARACTERS, BATCH_NOTES);
    yield* mapAhead(batches, 2 * options.threads, async (batch) => {
      const texts = batch.map((note) => note.text);
      return { notes: batch, spans: await ask(tagger, texts, batch), device: tagger.device() };
    });
  } finally {
    await tagger.close();
  }
}
