import type { Span } from "../text/note.ts";
import { collapseDuplicates } from "../text/spans.ts";

/** Each category's new name, or `null` to ignore it. Two with one new name are merged. */
export type CategoryMapping = Record<string, string | null>;

/** Categories that the mapping omits stay as they are. Spans that a merge makes equal become one. */
export function mapCategories(spans: readonly Span[], mapping: CategoryMapping): Span[] {
  const mapped = spans.flatMap((span) => {
    if (!Object.hasOwn(mapping, span.category)) return span;
    const category = mapping[span.category];
    return category === null ? [] : { ...span, category };
  });
  return collapseDuplicates(mapped);
}
