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

/**
 * The ranges that touch each chunk. A chunk that has the same ones as `before` gets the same array,
 * by which the window knows not to draw it again.
 */
export function byChunk<Item extends Range>(
  chunks: Range[],
  items: Item[],
  before: Item[][] = [],
): Item[][] {
  const groups = chunks.map((): Item[] => []);
  let first = 0;
  for (const item of items) {
    // Items mostly come in reading order, so the search goes on from the last one's chunk.
    while (first > 0 && chunks[first].start > item.start) first--;
    while (first < chunks.length - 1 && chunks[first].end <= item.start) first++;
    for (let i = first; i < chunks.length && chunks[i].start < item.end; i++) groups[i].push(item);
  }
  return groups.map((group, i) => {
    const same = before[i]?.length === group.length && group.every((it, j) => it === before[i][j]);
    return same ? before[i] : group;
  });
}
