import type { ShownSpan } from "../../main/report/span-layout.ts";
import type { Span } from "../../main/text/note.ts";
import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
import { t } from "../locale/messages.ts";

/** The names of those of the four qualifiers that hold. */
export function qualifiersOf({ qualifiers }: Span): string[] {
  return QUALIFIERS.filter((name) => qualifiers?.[name] === true).map((name) => t.qualifiers[name]);
}

/** What a span has to say beside its category, with the attributes that it was imported with. */
export function detailsOf(span: ShownSpan): string[] {
  const { qualifiers = {}, codes = [], confidence, suggested } = span;
  const known = (name: string): boolean => QUALIFIERS.some((qualifier) => qualifier === name);
  return [
    ...qualifiersOf(span),
    ...Object.entries(qualifiers)
      .filter(([name, value]) => typeof value === "string" || (value && !known(name)))
      .map(([name, value]) => (value === true ? name : `${name}: ${value}`)),
    ...codes,
    ...(suggested ? [t.notes.suggestion] : []),
    ...(confidence === undefined ? [] : [t.notes.confidence(confidence)]),
  ];
}

export function describe(span: ShownSpan): string {
  return [span.category, ...detailsOf(span)].join(" · ");
}
