import { Tally } from "../scoring/scores.ts";
import type { AnnotatedNote } from "../text/note.ts";
import { Chain } from "./chain.ts";
import type { Scorer } from "./chain-network.ts";
import type { Validation } from "./fit.ts";
import type { TagSet } from "./tag-set.ts";
import { Viterbi } from "./viterbi.ts";

/** The first notes that together have about so many characters. */
export function atMost<T extends { text: string }>(notes: T[], characters: number): T[] {
  let left = characters;
  return notes.filter((note) => (left -= note.text.length) + note.text.length > 0);
}

/** The loss for each token, and the strict F1 as the merit, of a network under a CRF. */
export async function validateChain(
  { score, close }: Pick<Scorer, "score" | "close">,
  tagSet: TagSet,
  transitions: Float32Array,
  notes: AnnotatedNote[],
): Promise<Validation> {
  const chain = new Chain(tagSet, transitions);
  const viterbi = new Viterbi(tagSet, transitions);
  const tally = new Tally();
  let [loss, count] = [0, 0];
  const scored = await score(notes.map((note) => note.text)).finally(close);
  scored.forEach(({ tokens, scores }, i) => {
    const tags = tagSet.tagsOf(tokens, notes[i].spans);
    loss += chain.loss(scores, 0, tags.length, tags, new Float32Array(scores.length));
    count += tags.length;
    viterbi.decode(scores, 0, tags.length, tags, 0);
    tally.add(notes[i].spans, tagSet.spansOf(tokens, tags));
  });
  // Until the first span is found, only the loss can tell one check from the next.
  const mean = loss / (count || 1);
  return { loss: mean, merit: tally.scores().total.f1 - 1e-4 * mean };
}
