import type { Span } from "./note.ts";

/** `other` is about someone else. Each is `true` where it holds, and `false` where a person said no. */
export const QUALIFIERS = ["negated", "possible", "historical", "other"] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

/** Bit `i` is set where `QUALIFIERS[i]` holds, so a plain finding gives 0. */
export function qualifierBits({ qualifiers }: Pick<Span, "qualifiers">): number {
  if (!qualifiers) return 0;
  return QUALIFIERS.reduce(
    (bits, name, i) => (qualifiers[name] === true ? bits | (1 << i) : bits),
    0,
  );
}

/** The span without these four. Other tools' attributes stay. */
export function unqualified(span: Span): Span {
  const { qualifiers = {}, ...bare } = span;
  const kept = Object.entries(qualifiers).filter(
    ([name]) => !QUALIFIERS.some((own) => own === name),
  );
  return kept.length > 0 ? { ...bare, qualifiers: Object.fromEntries(kept) } : bare;
}
