import { joined, type Tagger } from "../../learning/tagger.ts";
import type { Provider } from "../../neural/device.ts";
import { Network, type Weights } from "../../neural/network.ts";
import { openSession, type Session } from "../../neural/session.ts";
import type { Alphabet } from "./alphabet.ts";
import { charBiLstm, type CharBiLstmSize } from "./network.ts";
import { classify, vote, type Scored } from "./vote.ts";

/** A window that starts at `start` in its note, and speaks for the characters `from` to `to`. */
interface View {
  ids: Int32Array;
  scores: Float32Array;
  start: number;
  from: number;
  to: number;
}

/** Windows overlap, so that each character has a sixth of a window or more on either side. */
function* viewsOf(ids: Int32Array, scores: Float32Array, window: number): Generator<View> {
  const margin = Math.floor(window / 6);
  for (let from = 0, to = 0; from < ids.length; from = to) {
    const start = Math.max(0, Math.min(from - margin, ids.length - window));
    to = start + window >= ids.length ? ids.length : start + window - margin;
    yield { ids, scores, start, from, to };
  }
}

export function openNetwork(
  size: CharBiLstmSize,
  weights: Weights,
  provider: Provider,
): Promise<Session> {
  const scores = charBiLstm(new Network(weights, provider === "cpu"), size);
  return openSession({ outputs: { scores } }, provider);
}

export async function charBiLstmTagger(
  model: { size: CharBiLstmSize; weights: Weights; alphabet: Alphabet; categories: string[] },
  provider: Provider,
): Promise<Tagger> {
  const { size, alphabet, categories } = model;
  const { window, labels } = size;
  const session = await openNetwork(size, model.weights, provider);
  // On the CPU, what stays in its cache.
  const perRun = provider === "cpu" ? 24 : 512;

  async function fill(views: View[]): Promise<void> {
    const ids = new Int32Array(window * views.length);
    views.forEach((view, column) => {
      const length = Math.min(window, view.ids.length - view.start);
      for (let t = 0; t < length; t++) ids[t * views.length + column] = view.ids[view.start + t];
    });
    const { scores } = await session.run({ ids });
    views.forEach((view, column) => {
      for (let at = view.from; at < view.to; at++) {
        const row = ((at - view.start) * views.length + column) * labels;
        for (let k = 0; k < labels; k++) view.scores[at * labels + k] = scores[row + k];
      }
    });
  }

  async function score(texts: string[]): Promise<Scored[]> {
    const notes = texts.map((text) => {
      const { ids, offsets } = alphabet.read(text);
      return { text, ids, offsets, scores: new Float32Array(ids.length * labels) };
    });
    const views = notes.flatMap(({ ids, scores }) => [...viewsOf(ids, scores, window)]);
    for (let i = 0; i < views.length; i += perRun) await fill(views.slice(i, i + perRun));
    return notes;
  }

  return {
    device: () => ({ provider }),
    tag: async (texts) => (await score(texts)).map((note) => vote(note, categories)),
    classify: async (texts, ranges) =>
      (await score(texts)).map((note, i) => classify(note, ranges[i], categories)),
    scores: async (texts) => joined((await score(texts)).map((note) => note.scores)),
    close: session.close,
  };
}
