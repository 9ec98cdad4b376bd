import type { Span } from "../text/note.ts";
import { collapseDuplicates } from "../text/spans.ts";

/** A category's new name, or `null` to ignore it. Two with one new name are merged. */
export interface Renaming {
  from: string;
  to: string | null;
}

export type CategoryMapping = Record<string, string | null>;

/** Follows chains, so that what counts as "finding" goes wherever "finding" does. */
export function mappingOf(renamings: readonly Renaming[]): CategoryMapping {
  const steps = new Map(renamings.map(({ from, to }) => [from, to]));
  const endOf = (name: string | null, path: string[]): string | null => {
    if (name === null || !steps.has(name)) return name;
    // Names that lead to each other are one category.
    if (path.includes(name)) return path.slice(path.indexOf(name)).sort()[0];
    return endOf(steps.get(name) ?? null, [...path, name]);
  };
  const ends = [...steps.keys()].map((from) => [from, endOf(from, [])] as const);
  return Object.fromEntries(ends.filter(([from, to]) => from !== to));
}

/** Categories that the mapping omits stay as they are. Spans that a merge makes equal become one. */
export function mapCategories(spans: Span[], mapping: CategoryMapping): Span[] {
  if (spans.every(({ category }) => !Object.hasOwn(mapping, category))) return spans;
  const mapped = spans.flatMap((span) => {
    if (!Object.hasOwn(mapping, span.category)) return span;
    const category = mapping[span.category];
    return category === null ? [] : { ...span, category };
  });
  return collapseDuplicates(mapped);
}

export function countIgnored(spans: Span[], mapping: CategoryMapping): number {
  return spans.reduce((sum, { category }) => sum + Number(mapping[category] === null), 0);
}
