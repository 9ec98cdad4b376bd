import type { Feeds } from "../../neural/session.ts";
import { PADDING } from "./vocabulary.ts";

/** Text without full stops is cut at this length, which bounds the size of a batch. */
const LONGEST = 400;

/** Cuts any sentence that is too long, at the first token from there on that `canStart` one. */
export function bounded(
  ends: number[],
  canStart: (token: number) => boolean = () => true,
): number[] {
  return ends.flatMap((end, i) => {
    const cuts: number[] = [];
    for (let at = (ends[i - 1] ?? 0) + LONGEST; at < end; at++) {
      if (!canStart(at)) continue;
      cuts.push(at);
      at += LONGEST - 1;
    }
    return [...cuts, end];
  });
}

export interface Packed {
  ids: Int32Array;
  /** The row at which each sentence starts. */
  rows: number[];
  feeds: Feeds;
}

/** Sentences one below another, with half a window of padding round each. */
export function pack(sentences: Int32Array[], window: number): Packed {
  const gap = window >> 1;
  const longest = sentences.reduce((most, { length }) => Math.max(most, length), 0);
  const total = sentences.reduce((sum, { length }) => sum + length + gap, gap);
  const ids = new Int32Array(total).fill(PADDING);
  const owners = new Int32Array(total);
  const members = new Int32Array(sentences.length * longest);
  let next = gap;
  const rows = sentences.map((sentence, s) => {
    const row = next;
    next += sentence.length + gap;
    ids.set(sentence, row);
    owners.fill(s, row, next);
    for (let t = 0; t < longest; t++)
      members[s * longest + t] = row + Math.min(t, sentence.length - 1);
    return row;
  });
  return { ids, rows, feeds: { owners, members: { data: members, columns: longest } } };
}
