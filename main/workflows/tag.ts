import type { Model } from "../learning/model-file.ts";
import type { Tagger } from "../learning/tagger.ts";
import type { Device } from "../neural/device.ts";
import { openTagger } from "../recipes/open.ts";
import type { Cue } from "../terms/cues.ts";
import { qualifierOf } from "../terms/qualifiers.ts";
import type { Span } from "../text/note.ts";
import { batchesOf, mapAhead, type Stream } from "./batches.ts";
import { defaultCues } from "./cues.ts";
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

type Ask<Item> = (tagger: Tagger, texts: string[], notes: Item[]) => Promise<Span[][]>;

function tagAndQualify(cues = defaultCues()): Ask<unknown> {
  const qualify = qualifierOf(cues);
  return async (tagger, texts) =>
    (await tagger.tag(texts)).map((spans, i) => qualify(texts[i], spans));
}

/**
 * Runs a model over a stream, in order, and qualifies its spans with the cues given, else with the
 * default ones. `ask` is for questions other than plain tagging.
 */
export async function* tagNotes<Item extends { text: string }>(
  notes: Stream<Item>,
  model: Model,
  machine: Machine & { cues?: readonly Cue[] },
  ask: Ask<Item> = tagAndQualify(machine.cues),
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
