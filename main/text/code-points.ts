/** Converts the offsets of one text. Python tools count code points; JavaScript counts UTF-16. */
export interface Offsets {
  toUtf16: (codePoints: number) => number;
  toCodePoints: (utf16: number) => number;
}

const ANY_PAIR = /[\ud800-\udbff][\udc00-\udfff]/;
const EVERY_PAIR = new RegExp(ANY_PAIR, "g");
const SAME: Offsets = { toUtf16: (offset) => offset, toCodePoints: (offset) => offset };

/** How many of the sorted numbers are below the limit. */
export function countBelow(sorted: number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function offsetsOf(text: string): Offsets {
  if (!ANY_PAIR.test(text)) return SAME;
  const inUtf16 = Array.from(text.matchAll(EVERY_PAIR), (match) => match.index);
  const inCodePoints = inUtf16.map((offset, pairsBefore) => offset - pairsBefore);
  return {
    toUtf16: (offset) => offset + countBelow(inCodePoints, offset),
    toCodePoints: (offset) => offset - countBelow(inUtf16, offset),
  };
}
