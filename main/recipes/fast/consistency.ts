import { tokensIn } from "../../learning/tag-set.ts";
import { isUnspaced } from "../../text/characters.ts";
import { compareRanges, type Range, type Span } from "../../text/note.ts";
import { definitionsIn } from "./abbreviations.ts";
import type { ReadNote } from "./scorer.ts";
const X = (globalThis as any).X ?? {};

/** What a run of tokens is throughout a note: a category, or with none, no entity. */
interface Verdict {
  forms: Int32Array;
  category?: string;
  confidence: number;
  /** A defined abbreviation, which overrules the network. */
  defined: boolean;
}

/** A mention is tagged everywhere once its mean confidence over all its occurrences is this high. */
const AGREEMENT = X.agree ?? 0.3;
/** Longer mentions seldom recur, and comparing them would be slow in a very long note. */
const LONGEST = 12;

function verdictsOn(spans: Span[], { text, tokens, forms }: ReadNote): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  const add = (range: Range, source: Span | undefined, defined: boolean): void => {
    const { start, end } = tokensIn(tokens, range);
    const key = text.slice(range.start, range.end);
    const confidence = source?.confidence ?? 0;
    const known = verdicts.get(key);
    if (end - start > LONGEST || known?.defined || (known && known.confidence >= confidence && !defined)) return;
    verdicts.set(key, { forms: forms.subarray(start, end), category: source?.category, confidence, defined });
  };
  let next = 0;
  if (X.abbr !== 0) for (const { short, long } of definitionsIn(text)) {
    while (next < spans.length && spans[next].end < long.end) next++;
    const source = spans[next];
    if (source?.end === long.end) add(short, source, true);
    else if (!(source?.start < long.end) && !(spans[next - 1]?.end > long.start) && X.neg !== 0) {
      if (!(source?.start === short.start && source.confidence! > (X.keep ?? 1))) add(short, undefined, true);
    }
  }
  for (const span of spans) add(span, span, false);
  return verdicts;
}

/** Where each verdict's tokens occur, as the index of the first. */
function occurrencesOf(verdicts: Verdict[], forms: Int32Array): Map<Verdict, number[]> {
  const byFirst = Map.groupBy(verdicts, (verdict) => verdict.forms[0]);
  const found = new Map(verdicts.map((verdict): [Verdict, number[]] => [verdict, []]));
  for (let at = 0; at < forms.length; at++) {
    for (const verdict of byFirst.get(forms[at]) ?? []) {
      if (verdict.forms.every((form, k) => forms[at + k] === form)) found.get(verdict)!.push(at);
    }
  }
  return found;
}

/**
 * Tags a mention alike throughout a note, and an abbreviation as its long form is tagged. Unspaced
 * text is left alone: there, the same characters elsewhere are often part of another word.
 */
export function agreeThroughout(spans: Span[], note: ReadNote): Span[] {
  if (spans.length === 0 || isUnspaced(note.text) || X.cons === 0) return spans;
  const { starts, ends } = note.tokens;
  const owners = Array.from<Span | undefined>({ length: starts.length });
  for (const span of spans) {
    const { start, end } = tokensIn(note.tokens, span);
    owners.fill(span, start, end);
  }
  const kept = new Set(spans);
  const verdicts = [...verdictsOn(spans, note).values()].sort((a, b) => b.forms.length - a.forms.length);
  for (const [{ forms, category, confidence, defined }, firsts] of occurrencesOf(verdicts, note.forms)) {
    // Occurrences inside a longer span, or across the edge of one, have no say.
    const free = firsts.filter((at) => {
      const [first, last] = [owners[at], owners[at + forms.length - 1]];
      return !(first && first.start < starts[at]) && !(last && last.end > ends[at + forms.length - 1]);
    });
    const exact = (at: number): Span | undefined =>
      owners[at]?.end === ends[at + forms.length - 1] ? owners[at] : undefined;
    const support = free.reduce((sum, at) => sum + (exact(at)?.confidence ?? 0), 0) / free.length;
    if (!defined && support < AGREEMENT && !X.drop) continue;
    if (!defined && support < AGREEMENT && support >= X.drop) continue;
    for (const at of free) {
      if (exact(at) && (exact(at)!.category === category || !defined) && (defined || support >= AGREEMENT)) continue;
      const inside = owners.slice(at, at + forms.length);
      if (!defined && support >= AGREEMENT && inside.some(Boolean) && X.over === 0) continue;
      for (const span of inside) kept.delete(span!);
      const span = category === undefined || (!defined && support < AGREEMENT) ? undefined : { start: starts[at], end: ends[at + forms.length - 1], category, confidence: defined ? confidence : support };
      owners.fill(span, at, at + forms.length);
      if (span) kept.add(span);
    }
  }
  return [...kept].sort(compareRanges);
}
