import type { Span } from "../text/note.ts";
import { QUALIFIERS } from "../text/qualifier-names.ts";
import { inWord } from "./cue-characters.ts";
import { CueFinder } from "./cue-marks.ts";
import { BITS, DIRECT, ENDING, reachOf } from "./cue-reach.ts";
import type { Cue } from "./cues.ts";
import { foldCase } from "./folding.ts";

export type Qualify = (text: string, spans: readonly Span[]) => Span[];

const QUALIFYING = (1 << ENDING) - 1;

const categoryKey = (name: string): string => foldCase(name).replaceAll(/[\s_-]/g, "");

function withQualifiers(span: Span, bits: number): Span {
  const qualifiers = span.qualifiers ? { ...span.qualifiers } : {};
  // What is ruled out is no longer possible.
  const negated = qualifiers.negated ?? (bits & BITS.negated!) !== 0;
  for (const name of QUALIFIERS) {
    if (bits & BITS[name]! && !(negated && name === "possible")) qualifiers[name] ??= true;
  }
  // Several times faster than a spread that adds a key.
  return Object.assign({}, span, { qualifiers });
}

/**
 * Adds `negated`, `possible`, `historical` and `other` to spans, after ConText (Harkema et al.
 * 2009). A qualifier that a span already has, true or false, stays. What a span gets does not
 * depend on the other spans, and one that gets nothing is the same object in the result.
 */
export function qualifierOf(cues: readonly Cue[]): Qualify {
  const finder = new CueFinder(cues);
  const exempt = new Set(
    cues.filter(({ effect }) => effect === "exempt").map(({ phrase }) => categoryKey(phrase)),
  );
  const known = new Map<string, boolean>();
  const isExempt = (category: string): boolean => {
    if (!known.has(category)) known.set(category, exempt.has(categoryKey(category)));
    return known.get(category)!;
  };
  /** The "fri" of "feberfri", when the span is "feber". */
  const suffixBits = (text: string, end: number): number => {
    if (!inWord(text, end) || !inWord(text, end - 1)) return 0;
    const suffix = finder.cueAt(text, end)?.cues.find(({ place }) => place === "just-after");
    return suffix ? BITS[suffix.effect]! : 0;
  };
  /** "Not pain free" and "inte smärtfri" affirm the pain. */
  const isFreeOf = (text: string, end: number): boolean => {
    const mark = finder.cueAt(text, text[end] === " " ? end + 1 : end);
    if (mark?.cues.length !== 1 || !inWord(text, mark.end - 1)) return false;
    return mark.cues[0].effect === "negated" && mark.cues[0].place === "just-after";
  };
  return (text, spans) => {
    if (spans.length === 0) return [];
    const reach = reachOf(text, finder.marksOf(text));
    return spans.map((span) => {
      const ahead = reach[span.start];
      const back = (reach[span.end] >> ENDING) & QUALIFYING;
      let bits = (ahead & QUALIFYING) | back | suffixBits(text, span.end);
      if (ahead & DIRECT && isFreeOf(text, span.end)) bits &= ~BITS.negated!;
      return bits === 0 || isExempt(span.category) ? span : withQualifiers(span, bits);
    });
  };
}
