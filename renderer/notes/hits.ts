import type { SpanFilter } from "../../main/api/types.ts";
import type { Span } from "../../main/text/note.ts";
import { spanTest } from "../../main/text/span-filter.ts";

/** The spans for whose sake a note is in the list. */
export function spansMeeting(text: string, spans: Span[], filter: SpanFilter | undefined): Span[] {
  const { category, mention, qualifier } = filter ?? {};
  if (!category && !mention && !qualifier) return [];
  const fits = spanTest({ category, mention, qualifier });
  return spans.filter((span) => fits(text, span));
}
