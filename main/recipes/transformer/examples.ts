import type { TagSet } from "../../learning/tag-set.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import type { Example } from "./lesson.ts";
import { sequenceOf, type Reader } from "./reader.ts";

/** Cuts a note into sequences of at most `window` pieces, each of as many whole sentences as fit. */
export async function examplesOf(
  { text, spans }: AnnotatedNote,
  reader: Reader,
  tagSet: TagSet,
  window: number,
): Promise<Example[]> {
  const { ids, words, firsts } = await reader.read(text);
  const tags = tagSet.tagsOf(words, spans);
  const all = new Int32Array(ids.length).fill(-1);
  firsts.forEach((piece, word) => (all[piece] = tags[word]));
  const cuts = tagSet.sentenceEnds(text, words, tags).map((word) => firsts[word] ?? ids.length);
  const room = window - reader.opening.length - reader.closing.length;
  const examples: Example[] = [];
  for (let start = 0, cut = 0, end; start < ids.length; start = end) {
    end = Math.min(start + room, ids.length);
    while (cuts[cut] <= start + room) end = cuts[cut++];
    const sequence = sequenceOf(reader, ids.subarray(start, end));
    const labels = new Int32Array(sequence.length).fill(-1);
    labels.set(all.subarray(start, end), reader.opening.length);
    if (labels.some((label) => label >= 0)) examples.push({ ids: sequence, labels });
  }
  return examples;
}
