import { isUnspaced, kindOf, SYMBOL } from "../../main/text/characters.ts";
import type { Range } from "../../main/text/note.ts";
import { tokenize } from "../../main/text/tokens.ts";

/** Longer than any word, so that only the text round an offset need be cut into tokens. */
const REACH = 200;
/** Whether the script is spaced is asked of this much on each side, since notes mix languages. */
const NEARBY = 30;

export type Way = 1 | -1;

/** Words, or single characters where the script has no spaces or `whole` is off. */
function unitsNear(text: string, at: number, whole: boolean): Range[] {
  const from = Math.max(0, at - REACH);
  const byCharacter = !whole || isUnspaced(text.slice(Math.max(0, at - NEARBY), at + NEARBY));
  const { starts, ends } = tokenize(text.slice(from, at + REACH), byCharacter);
  return starts.map((start, i) => ({ start: from + start, end: from + ends[i] }));
}

/** The first unit that ends after the offset or, backwards, the last that starts before it. */
export function unitFrom(text: string, at: number, way: Way, whole: boolean): Range | undefined {
  for (let near = at; near >= -REACH && near <= text.length + REACH; near += (way * REACH) / 2) {
    const units = unitsNear(text, Math.max(0, near), whole);
    const unit =
      way > 0 ? units.find(({ end }) => end > at) : units.findLast(({ start }) => start < at);
    // One at the rim of the stretch may be cut short, and is whole in the next stretch.
    if (unit && Math.abs((way > 0 ? unit.start : unit.end) - near) <= REACH / 2) return unit;
  }
  return undefined;
}

/** As `unitFrom`, past any punctuation. */
export function wordFrom(text: string, at: number, way: Way, whole: boolean): Range | undefined {
  let unit = unitFrom(text, at, way, whole);
  while (unit && kindOf(text.codePointAt(unit.start)!) === SYMBOL) {
    unit = unitFrom(text, way > 0 ? unit.end : unit.start, way, whole);
  }
  return unit;
}

/** Out to whole units and in from white space. Nothing, if that is all it holds. */
export function snap(text: string, { start, end }: Range, whole: boolean): Range | undefined {
  const [first, last] = [unitFrom(text, start, 1, whole), unitFrom(text, end, -1, whole)];
  if (!first || !last || start >= end || first.start >= end) return undefined;
  return { start: first.start, end: last.end };
}

/** With one edge a unit further on or back. Nothing, if that would leave it empty. */
export function nudge(
  text: string,
  range: Range,
  edge: keyof Range,
  way: Way,
  whole: boolean,
): Range | undefined {
  const outwards = (edge === "end") === way > 0;
  const crossed = unitFrom(text, range[edge], way, whole);
  const unit = outwards
    ? crossed
    : crossed && unitFrom(text, way > 0 ? crossed.end : crossed.start, way, whole);
  const moved = unit && { start: range.start, end: range.end, [edge]: unit[edge] };
  return moved && moved.start < moved.end ? moved : undefined;
}
