import type { Span } from "./note.ts";
import { qualifierBits, QUALIFIERS, type Qualifier } from "./qualifier-names.ts";
import { mentionKey, mentionOf } from "./search.ts";

/** `affirmed` is a span with none of the four qualifiers. */
export type QualifierFilter = "affirmed" | Qualifier;

export interface SpanConditions {
  category?: string;
  /** The span's whole text, in any letter case. */
  mention?: string;
  qualifier?: QualifierFilter;
}

export function hasQualifier(bits: number, wanted?: QualifierFilter): boolean {
  if (wanted === undefined) return true;
  return wanted === "affirmed" ? bits === 0 : (bits & (1 << QUALIFIERS.indexOf(wanted))) !== 0;
}

/** A mention as it was typed, spaced as `mentionOf` spaces one. */
export function tidyMention(typed = ""): string {
  return typed.trim().replaceAll(/\s+/g, " ");
}

export type SpanTest = (text: string, span: Span) => boolean;

export function spanTest({ category, mention, qualifier }: SpanConditions): SpanTest {
  const key = mentionKey(tidyMention(mention));
  return (text, span) =>
    (category === undefined || span.category === category) &&
    hasQualifier(qualifierBits(span), qualifier) &&
    (key === "" || mentionKey(mentionOf(text, span)) === key);
}
