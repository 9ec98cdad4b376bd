import type { Span } from "../text/note.ts";
import { sentenceEnds } from "../text/sentences.ts";
import { flatten, tidySpans } from "../text/spans.ts";
import { spansToTags } from "../text/tag-schemes.ts";
import { splitTokens, tokenize, type Tokens } from "../text/tokens.ts";
import type { WriteCounts, WriteOptions } from "./format.ts";
import { escapeSpaces } from "./space-escapes.ts";

function writable(text: string, spans: Span[], counts: WriteCounts): Span[] {
  const tidy = tidySpans(text, spans);
  const flat = flatten(tidy);
  const whole = new Set(flat);
  counts.spans += flat.length;
  counts.lost += tidy.filter((span) => !whole.has(span)).length;
  return flat.map(({ start, end, category }) => ({ start, end, category: escapeSpaces(category) }));
}

/** The tokens that a sentence break follows. None falls inside a span of any layer. */
function breaksAfter(text: string, tokens: Tokens, layers: Span[][]): Set<number> {
  let lasts = sentenceEnds(text, tokens).map((end) => end - 1);
  for (const spans of layers) {
    let next = 0;
    lasts = lasts.filter((last) => {
      while (next < spans.length && spans[next].end <= tokens.ends[last]) next++;
      return next === spans.length || spans[next].start >= tokens.ends[last];
    });
  }
  return new Set(lasts);
}

/** A line for each token, with a tag for each layer, and a blank line after each sentence. */
export function conllLines(
  text: string,
  layers: Span[][],
  { scheme }: WriteOptions,
  counts: WriteCounts,
): string {
  const flat = layers.map((spans) => writable(text, spans, counts));
  const edges = flat.flat().flatMap(({ start, end }) => [start, end]);
  const tokens = splitTokens(tokenize(text), edges);
  const columns = flat.map((spans) => spansToTags(spans, tokens, scheme));
  const breaks = breaksAfter(text, tokens, flat);
  let lines = "";
  for (let i = 0; i < tokens.starts.length; i++) {
    lines += text.slice(tokens.starts[i], tokens.ends[i]);
    for (const tags of columns) lines += ` ${tags[i]}`;
    lines += breaks.has(i) ? "\n\n" : "\n";
  }
  return lines;
}
