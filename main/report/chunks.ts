import type { Range } from "../text/note.ts";

const SHORTEST = 2000;
const LONGEST = 4000;
/** A chunk is drawn as a block, so the best place to end one is where a line ends anyway. */
const BREAKS = [/\n/, /[.!?] |[。！？]/, /\s/];
const graphemes = new Intl.Segmenter();

function chunkEnd(text: string, start: number): number {
  if (text.length - start <= LONGEST) return text.length;
  const from = start + SHORTEST;
  const stretch = text.slice(from, start + LONGEST);
  for (const pattern of BREAKS) {
    const found = pattern.exec(stretch);
    if (found) return from + found.index + found[0].length;
  }
  return from + graphemes.segment(stretch).containing(stretch.length >> 1)!.index;
}

/** Cuts a text into stretches that can each be laid out when they scroll into view. */
export function chunksOf(text: string): Range[] {
  const chunks: Range[] = [];
  for (let start = 0; start < text.length; start = chunks.at(-1)!.end) {
    chunks.push({ start, end: chunkEnd(text, start) });
  }
  return chunks;
}
