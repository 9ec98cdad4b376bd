import type { Random } from "../../learning/random.ts";
import { OUTSIDE, type TagSet } from "../../learning/tag-set.ts";
import { mentionsIn, type Passage } from "./corpus.ts";
import { opensMatch } from "./gazetteer.ts";

/** Passages end to end. */
export interface Examples extends Pick<Passage, "forms" | "gaps" | "marks" | "tags" | "unsure"> {
  /** Where each example ends. Mentions after the last one only stand in for others. */
  ends: number[];
}

export interface Token {
  form: number;
  gap: number;
  mark: number;
  tag: number;
  unsure: boolean;
  listed: boolean;
}

/** An example is whole sentences, until it has this many tokens. */
const ENOUGH = 64;
const LONGEST = 256;
/** How often a mention gives way to another of its category. */
const REPLACED = 0.1;
/** How often what the lists say of a match is hidden, so that unlisted mentions are found too. */
const UNLISTED = 0.6;

function exampleEnds({ tags, sentenceEnds }: Passage, tagSet: TagSet): number[] {
  const stops = new Set(sentenceEnds);
  const ends: number[] = [];
  for (let start = 0, end = 1; end <= tags.length; end++) {
    const full = end - start >= (stops.has(end) ? ENOUGH : LONGEST) && tagSet.canEnd(tags[end - 1]);
    if (full || end === tags.length) ends.push((start = end));
  }
  return ends;
}

export function examplesOf(passages: Passage[], standIns: Passage[], tagSet: TagSet): Examples {
  const all = [...passages, ...standIns];
  const total = all.reduce((sum, { forms }) => sum + forms.length, 0);
  const examples: Examples = {
    forms: new Int32Array(total),
    gaps: new Uint8Array(total),
    marks: new Int32Array(total),
    tags: new Uint16Array(total),
    unsure: new Uint8Array(total),
    ends: [],
  };
  let at = 0;
  all.forEach((passage, i) => {
    for (const name of ["forms", "gaps", "marks", "tags", "unsure"] as const)
      examples[name].set(passage[name], at);
    if (i < passages.length)
      for (const end of exampleEnds(passage, tagSet)) examples.ends.push(at + end);
    at += passage.forms.length;
  });
  return examples;
}

/** Reads an example, a little differently each time. */
export function examplesFrom(
  examples: Examples,
  tagSet: TagSet,
): (example: number, random: Random) => Token[] {
  const { forms, gaps, marks, tags, unsure, ends } = examples;
  const mentions = Map.groupBy(mentionsIn(tags, tagSet), (mention) => mention.category);
  return (example, random) => {
    const tokens: Token[] = [];
    let listed = true;
    const take = (at: number, gap: number): void => {
      if (opensMatch(marks[at])) listed = random.next() >= UNLISTED;
      tokens.push({
        form: forms[at],
        gap,
        mark: marks[at],
        tag: tags[at],
        unsure: unsure[at] === 1,
        listed,
      });
    };
    for (let at = ends[example - 1] ?? 0; at < ends[example]; at++) {
      if (tags[at] === OUTSIDE || !tagSet.canStart(tags[at]) || random.next() >= REPLACED) {
        take(at, gaps[at]);
        continue;
      }
      const others = mentions.get(tagSet.categoryOf(tags[at]))!;
      const { start, end } = others[random.below(others.length)];
      for (let other = start; other < end; other++) take(other, gaps[other === start ? at : other]);
      while (!tagSet.canEnd(tags[at])) at++;
    }
    return tokens;
  };
}
