import type { Tokens } from "./tokens.ts";

const LINE_BREAK = /[\n\r\u2028\u2029]/;
const SENTENCE_START = /^[\p{Lu}\p{Lo}]/u;

function endsSentence(text: string, end: number, nextStart: number): boolean {
  const last = text[end - 1];
  if (last === "。" || last === "！" || last === "？") return true;
  if (nextStart === end) return false;
  if (last === "." || last === "!" || last === "?") {
    if (SENTENCE_START.test(text.slice(nextStart, nextStart + 2))) return true;
  }
  if (nextStart === end + 1 && text[end] === " ") return false;
  return LINE_BREAK.test(text.slice(end, nextStart));
}

/**
 * For each sentence, the index just past its last token. A sentence ends at a line break, at a
 * Chinese full stop, or at a Latin one that a space and a capital follow.
 */
export function sentenceEnds(text: string, { starts, ends }: Tokens): number[] {
  const result: number[] = [];
  for (let i = 1; i < starts.length; i++) {
    if (endsSentence(text, ends[i - 1], starts[i])) result.push(i);
  }
  if (starts.length > 0) result.push(starts.length);
  return result;
}
