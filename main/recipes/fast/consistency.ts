import { tokensIn } from "../../learning/tag-set.ts";
import { isUnspaced } from "../../text/characters.ts";
import { compareRanges, type Range, type Span } from "../../text/note.ts";
import { definitionsIn } from "./abbreviations.ts";
import type { ReadNote } from "./scorer.ts";

/** What a run of tokens is throughout a note: a category, or with none, no entity. */
interface Verdict {
  forms: Int32Array;
  category?: string;
  confidence: number;
  /** A defined abbreviation, which overrules the network. */
  defined: boolean;
  /** The first token of each occurrence. */
  places: number[];
}

/** A mention is tagged everywhere once its mean confidence over all its occurrences is this high. */
const AGREEMENT = 0.3;
/** Longer mentions seldom recur, and comparing them would be slow in a very long note. */
const LONGEST = 12;

/** The verdicts by their forms, joined with spaces. */
function verdictsOn(spans: Span[], { text, tokens, forms: all }: ReadNote): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  const add = (range: Range, source: Span | undefined, defined: boolean): void => {
    const { start, end } = tokensIn(tokens, range);
    if (end - start > LONGEST) return;
    const forms = all.subarray(start, end);
    const { category, confidence = 0 } = source ?? {};
    const known = verdicts.get(forms.join(" "));
    if (known && (known.defined || known.confidence >= confidence)) return;
    verdicts.set(forms.join(" "), { forms, category, confidence, defined, places: [] });
  };
  let next = 0;
  for (const { short, long } of definitionsIn(text)) {
    while (next < spans.length && spans[next].end < long.end) next++;
    const untouched = !(spans[next]?.start < long.end) && !(spans[next - 1]?.end > long.start);
    if (spans[next]?.end === long.end) add(short, spans[next], true);
    else if (untouched) add(short, undefined, true);
  }
  for (const span of spans) add(span, span, false);
  return verdicts;
}

function findPlaces(verdicts: Map<string, Verdict>, forms: Int32Array): void {
  const longestFrom = new Map<number, number>();
  for (const { forms: own } of verdicts.values()) {
    longestFrom.set(own[0], Math.max(longestFrom.get(own[0]) ?? 0, own.length));
  }
  for (let at = 0; at < forms.length; at++) {
    const end = Math.min(at + (longestFrom.get(forms[at]) ?? 0), forms.length);
    for (let last = at, key = ""; last < end; last++) {
      verdicts.get((key += last > at ? ` ${forms[last]}` : forms[last]))?.places.push(at);
    }
  }
}

/**
 * Tags a mention alike throughout a note, and an abbreviation as its long form is tagged. Unspaced
 * text is left alone: there, the same characters elsewhere are often part of another word.
 */
export function agreeThroughout(spans: Span[], note: ReadNote): Span[] {
  if (spans.length === 0 || isUnspaced(note.text)) return spans;
  const { starts, ends } = note.tokens;
  const owners: (Span | undefined)[] = starts.map(() => undefined);
  for (const span of spans) {
    const { start, end } = tokensIn(note.tokens, span);
    owners.fill(span, start, end);
  }
  const verdicts = verdictsOn(spans, note);
  findPlaces(verdicts, note.forms);
  const kept = new Set(spans);
  const longestFirst = [...verdicts.values()].sort((a, b) => b.forms.length - a.forms.length);
  for (const { forms, category, confidence, defined, places } of longestFirst) {
    const last = forms.length - 1;
    // An occurrence inside a longer span, or across the edge of one, has no say.
    const isFree = (at: number): boolean =>
      (owners[at]?.start ?? Infinity) >= starts[at] &&
      (owners[at + last]?.end ?? 0) <= ends[at + last];
    const spanAt = (at: number): Span | undefined =>
      owners[at]?.end === ends[at + last] ? owners[at] : undefined;
    const free = places.filter(isFree);
    const support = free.reduce((sum, at) => sum + (spanAt(at)?.confidence ?? 0), 0) / free.length;
    if (!defined && support < AGREEMENT) continue;
    for (const at of free) {
      const found = spanAt(at);
      if (!isFree(at) || (found && (!defined || found.category === category))) continue;
      for (const inner of owners.slice(at, at + forms.length)) kept.delete(inner!);
      const range = { start: starts[at], end: ends[at + last] };
      const span =
        category === undefined
          ? undefined
          : { ...range, category, confidence: defined ? confidence : support };
      owners.fill(span, at, at + forms.length);
      if (span) kept.add(span);
    }
  }
  return [...kept].sort(compareRanges);
}
