import type { ScoredNote, Scorer } from "../../learning/chain-network.ts";
import type { Provider } from "../../neural/device.ts";
import { Network, type Weights } from "../../neural/network.ts";
import { openSession } from "../../neural/session.ts";
import { sentenceEnds } from "../../text/sentences.ts";
import { tokenize } from "../../text/tokens.ts";
import { sentenceNetwork, type Size } from "./network.ts";
import { bounded, pack } from "./sentences.ts";
import type { Vocabulary } from "./vocabulary.ts";

interface Sentence {
  ids: Int32Array;
  scores: Float32Array;
}

export async function dnnScorer(
  model: { size: Size; weights: Weights; vocabulary: Vocabulary; tags: number },
  provider: Provider,
): Promise<Scorer> {
  const { size, weights, vocabulary, tags } = model;
  const outputs = { scores: sentenceNetwork(new Network(weights), size, tags) };
  const session = await openSession({ outputs }, provider);
  const rowsPerRun = provider === "cpu" ? 1000 : 30_000;

  async function fill(sentences: Sentence[]): Promise<void> {
    const { ids, rows, feeds } = pack(
      sentences.map((sentence) => sentence.ids),
      size.window,
    );
    const results = await session.run({ ...feeds, tokens: ids });
    sentences.forEach(({ scores }, i) =>
      scores.set(results.scores.subarray(rows[i] * tags, rows[i] * tags + scores.length)),
    );
  }

  async function score(texts: string[]): Promise<ScoredNote[]> {
    const sentences: Sentence[] = [];
    const notes = texts.map((text) => {
      const tokens = tokenize(text);
      const ids = vocabulary.read(text, tokens);
      const scores = new Float32Array(ids.length * tags);
      const ends = bounded(sentenceEnds(text, tokens));
      ends.forEach((end, i) => {
        const first = ends[i - 1] ?? 0;
        sentences.push({
          ids: ids.subarray(first, end),
          scores: scores.subarray(first * tags, end * tags),
        });
      });
      return { tokens, scores, ends };
    });
    // The maximum is taken over a rectangle, so sentences of like length go together.
    sentences.sort((a, b) => b.ids.length - a.ids.length);
    for (let first = 0, count = 0; first < sentences.length; first += count) {
      count = Math.ceil(rowsPerRun / (sentences[first].ids.length + size.window));
      await fill(sentences.slice(first, first + count));
    }
    return notes;
  }

  return { score, close: session.close };
}
