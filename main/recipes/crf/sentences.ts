import { hash } from "node:crypto";
import type { Tags, TagSet } from "../../learning/tag-set.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import { splitTokens, tokenize } from "../../text/tokens.ts";
import type { Features } from "./features.ts";

/** How a model reads text. */
export interface Reading {
  tagSet: TagSet;
  features: Features;
  unspaced: boolean;
}

export interface Sentence {
  /** The ids of the keys of `Features.extract`. */
  ids: Int32Array;
  tags: Tags;
  copies: number;
}

/** Notes are often written from templates, so a repeated sentence is kept once and counted. */
export function sentencesOf(
  notes: AnnotatedNote[],
  { tagSet, features, unspaced }: Reading,
  idOf: (key: number) => number,
): Sentence[] {
  const sentences = new Map<string, Sentence>();
  for (const { text, spans } of notes) {
    const edges = spans
      .flatMap((span) => span.fragments ?? [span])
      .flatMap(({ start, end }) => [start, end]);
    const tokens = splitTokens(tokenize(text, unspaced), edges);
    const noteTags = tagSet.tagsOf(tokens, spans);
    let first = 0;
    for (const end of tagSet.sentenceEnds(text, tokens, noteTags)) {
      const count = features.extract(text, tokens, first, end);
      const keys = features.keys.subarray(0, count);
      const tags = noteTags.subarray(first, end);
      const identity = hash("sha256", keys) + hash("sha256", tags);
      const same = sentences.get(identity);
      if (same) same.copies++;
      else sentences.set(identity, { ids: keys.map(idOf), tags, copies: 1 });
      first = end;
    }
  }
  return [...sentences.values()];
}
