import { fingerprint } from "../../learning/fingerprints.ts";
import { OUTSIDE, type Tags, type TagSet } from "../../learning/tag-set.ts";
import type { AnnotatedNote, Note } from "../../text/note.ts";
import { patientOf } from "../../scoring/units.ts";
import { tokenize } from "../../text/tokens.ts";
import { gapBefore } from "./features.ts";
import type { Forms } from "./forms.ts";
import { Gazetteer, type Phrase } from "./gazetteer.ts";

/** A note as training reads it: arrays with a number for each token. */
export interface Passage {
  forms: Int32Array;
  words: Int32Array;
  gaps: Uint8Array;
  tags: Tags;
  /** What the gazetteer says. */
  marks: Int32Array;
  /** 1 where O only means that no term matched. */
  unsure: Uint8Array;
  sentenceEnds: number[];
  fold: number;
}

const FOLDS = 10;

export function passageOf(note: Note | AnnotatedNote, known: Forms, tagSet: TagSet): Passage {
  const { text } = note;
  const tokens = tokenize(text);
  const forms = known.read(text, tokens);
  const tags = tagSet.tagsOf(tokens, note.spans ?? []);
  return {
    forms,
    words: forms.map((form) => known.words[form]),
    gaps: Uint8Array.from(forms, (_, i) => gapBefore(text, tokens, i)),
    tags,
    marks: new Int32Array(forms.length),
    unsure: new Uint8Array(forms.length),
    sentenceEnds: tagSet.sentenceEnds(text, tokens, tags),
    fold: Number(fingerprint(patientOf(note.meta) || text) % BigInt(FOLDS)),
  };
}

/** The token ranges of the spans in some tags. */
export function mentionsIn(
  tags: Tags,
  tagSet: TagSet,
): { start: number; end: number; category: number }[] {
  const mentions = [];
  for (let start = 0, end = 1; start < tags.length; start = end++) {
    if (tags[start] === OUTSIDE) continue;
    while (!tagSet.canEnd(tags[end - 1])) end++;
    mentions.push({ start, end, category: tagSet.categoryOf(tags[start]) });
  }
  return mentions;
}

export function gazetteerOf(terms: Phrase[], gold: Passage[], tagSet: TagSet): Gazetteer {
  const mentions = gold.flatMap(({ words, tags }) =>
    mentionsIn(tags, tagSet).map(({ start, end, category }) => ({
      words: words.subarray(start, end),
      category,
    })),
  );
  return Gazetteer.of(
    terms,
    mentions,
    gold.map((passage) => passage.words),
  );
}

/**
 * Marks each gold note by the mentions of other patients' notes alone. Marked by its own, every
 * mention would be known, and the network would learn to trust the list and nothing else.
 */
export function markByOthers(terms: Phrase[], gold: Passage[], tagSet: TagSet): void {
  for (const [fold, own] of Map.groupBy(gold, (passage) => passage.fold)) {
    const others = gazetteerOf(
      terms,
      gold.filter((passage) => passage.fold !== fold),
      tagSet,
    );
    for (const passage of own) passage.marks = others.mark(passage.words);
  }
}
