import type { SpanFilter } from "../../main/api/types.ts";
import type { Span } from "../../main/text/note.ts";
import { qualifierBits } from "../../main/text/qualifier-names.ts";
import { mentionKey, mentionOf } from "../../main/text/search.ts";

/** The spans for whose sake a note is in the list. */
export function spansMeeting(text: string, spans: Span[], filter: SpanFilter | undefined): Span[] {
  const { category, mention, qualifier } = filter ?? {};
  if (!category && !mention && !qualifier) return [];
  return spans.filter(
    (span) =>
      (!category || span.category === category) &&
      (!qualifier ||
        (qualifier === "affirmed"
          ? !qualifierBits(span)
          : span.qualifiers?.[qualifier] === true)) &&
      (!mention || mentionKey(mentionOf(text, span)) === mentionKey(mention)),
  );
}
