import type { Span } from "./note.ts";
import type { Tokens } from "./tokens.ts";

interface Scheme {
  first: string;
  inside: string;
  last: string;
  only: string;
  /** Opens a span that directly follows another of its category, where the scheme differs there. */
  adjacent?: string;
}

export const SCHEME_NAMES = ["IOB2", "IOB1", "BIOES", "BILOU", "BMES"] as const;
export type SchemeName = (typeof SCHEME_NAMES)[number];

/** The prefix of a token's tag, by the token's place in its span. */
const SCHEMES: Record<SchemeName, Scheme> = {
  IOB2: { first: "B", inside: "I", last: "I", only: "B" },
  IOB1: { first: "I", inside: "I", last: "I", only: "I", adjacent: "B" },
  BIOES: { first: "B", inside: "I", last: "E", only: "S" },
  BILOU: { first: "B", inside: "I", last: "L", only: "U" },
  BMES: { first: "B", inside: "M", last: "E", only: "S" },
};

export const OUTSIDE = "O";
/** The category of the bare tags `B` and `I`. */
const UNNAMED = "entity";

// No prefix has two meanings, so tags are read without knowing their scheme.
const TAG = /^(?:O$|[BIESLUM](?:$|[-_].))/su;
const OPENS = "BSU";
const CLOSES = "ELSU";

/** Whether this is a tag of any scheme: `O`, `B-drug`, `B_drug` or a bare `B`. */
export function isTag(tag: string): boolean {
  return TAG.test(tag);
}

/**
 * The spans of one sequence of tags, where tag `i` belongs to token `first + i`. As in conlleval
 * and seqeval, a tag that cannot continue the span before it opens a new one.
 */
export function tagsToSpans(tags: readonly string[], tokens: Tokens, first = 0): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (let i = 0; i < tags.length; i++) {
    const tag = tags[i];
    if (tag === OUTSIDE) {
      open = undefined;
      continue;
    }
    const category = tag.slice(2) || UNNAMED;
    const end = tokens.ends[first + i];
    if (open?.category === category && !OPENS.includes(tag[0])) open.end = end;
    else spans.push((open = { start: tokens.starts[first + i], end, category }));
    if (CLOSES.includes(tag[0])) open = undefined;
  }
  return spans;
}

/**
 * A tag for each token. The spans must be flat (see `flatten`). A span takes every token that it
 * touches and that no earlier span took; use `splitTokens` first to keep its exact edges.
 */
export function spansToTags(
  spans: readonly Span[],
  { starts, ends }: Tokens,
  schemeName: SchemeName = "IOB2",
): string[] {
  const scheme = SCHEMES[schemeName];
  const tags = starts.map(() => OUTSIDE);
  let next = 0;
  for (const { start, end, category } of spans) {
    while (next < starts.length && ends[next] <= start) next++;
    const first = next;
    while (next < starts.length && starts[next] < end)
      tags[next++] = `${scheme.inside}-${category}`;
    if (next === first) continue;
    const adjacent = first > 0 && tags[first - 1].slice(2) === category && scheme.adjacent;
    tags[next - 1] = `${scheme.last}-${category}`;
    tags[first] = `${adjacent || (next - first === 1 ? scheme.only : scheme.first)}-${category}`;
  }
  return tags;
}
