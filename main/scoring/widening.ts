import { countBelow } from "../text/code-points.ts";
import type { Range, Span } from "../text/note.ts";
import { collapseDuplicates, flatten } from "../text/spans.ts";

/**
 * The adjusted evaluation of Almgren et al. 2016: each gold span grows to hold the whole of every
 * noun phrase that it touches. Two of one category in the same phrase become one.
 */
export function widenToPhrases(gold: readonly Span[], phrases: readonly Range[]): Span[] {
  const flat = flatten(phrases.map(({ start, end }) => ({ start, end, category: "" })));
  const starts = flat.map(({ start }) => start);
  const across = (edge: number): Range | undefined => {
    const phrase = flat[countBelow(starts, edge) - 1];
    return phrase?.end > edge ? phrase : undefined;
  };
  const widened = gold.map(({ start, end, category }) => ({
    start: across(start)?.start ?? start,
    end: across(end)?.end ?? end,
    category,
  }));
  return collapseDuplicates(widened);
}
