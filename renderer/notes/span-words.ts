import type { Span } from "../../main/text/note.ts";
import { t } from "../locale/messages.ts";

export function mentionOf(text: string, span: Span): string {
  return (span.fragments ?? [span]).map(({ start, end }) => text.slice(start, end)).join(" … ");
}

/** What a span has to say beside its category. */
export function detailsOf({ qualifiers = {}, codes = [], confidence }: Span): string[] {
  return [
    ...Object.entries(qualifiers)
      .filter(([, value]) => value !== false)
      .map(([name, value]) => (value === true ? name : `${name}: ${value}`)),
    ...codes,
    ...(confidence === undefined ? [] : [t.notes.confidence(confidence)]),
  ];
}
