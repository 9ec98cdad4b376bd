import type { Span } from "../text/note.ts";
import { qualifierBits } from "../text/qualifier-names.ts";
import { spanKey } from "../text/spans.ts";
import { splitTokens, tokenize } from "../text/tokens.ts";

interface Agreed {
  /** Spans by the first annotator, by the second, and by both with the same range and category. */
  first: number;
  second: number;
  both: number;
  /** Both are missing where there is nothing to divide by. */
  f1?: number;
  /** Cohen's, over tokens. */
  kappa?: number;
}

interface CategoryAgreement extends Agreed {
  category: string;
}

export interface Agreement {
  /** Those that both have reviewed. */
  notes: number;
  total: Agreed;
  categories: CategoryAgreement[];
}

type Counts = Pick<Agreed, "first" | "second" | "both">;

function countsIn(table: Map<string, Counts>, key: string): Counts {
  if (!table.has(key)) table.set(key, { first: 0, second: 0, both: 0 });
  return table.get(key)!;
}

function tallySets(table: Map<string, Counts>, first: string[], second: string[]): void {
  for (const key of first) countsIn(table, key).first++;
  for (const key of second) countsIn(table, key).second++;
  for (const key of first) if (second.includes(key)) countsIn(table, key).both++;
}

/** The categories over each token. Tokens are split at every span's edges, so none is half in. */
function labelsOf(starts: number[], spans: Span[]): string[][] {
  const labels = starts.map((): string[] => []);
  const tokenAt = new Map(starts.map((start, i) => [start, i]));
  for (const span of spans) {
    for (const { start, end } of span.fragments ?? [span]) {
      for (let i = tokenAt.get(start)!; starts[i] < end; i++) {
        if (!labels[i].includes(span.category)) labels[i].push(span.category);
      }
    }
  }
  return labels;
}

function kappaOf(labels: Counts[], tokens: number): number | undefined {
  const observed = labels.reduce((sum, { both }) => sum + both / tokens, 0);
  const chance = labels.reduce((sum, { first, second }) => sum + (first * second) / tokens ** 2, 0);
  return chance < 1 ? (observed - chance) / (1 - chance) : undefined;
}

function withF1(counts: Counts): Agreed {
  const spans = counts.first + counts.second;
  return { ...counts, f1: spans > 0 ? (2 * counts.both) / spans : undefined };
}

/** The spans that two have alike, qualifiers and all, and a count of those that only one has. */
export function compareWork(
  first: Span[],
  second: Span[],
): { agreed: Span[]; differences: number } {
  const keyOf = (span: Span): string => `${qualifierBits(span)} ${spanKey(span)}`;
  const theirs = new Set(second.map(keyOf));
  const agreed = first.filter((span) => theirs.has(keyOf(span)));
  return { agreed, differences: first.length + second.length - 2 * agreed.length };
}

/** Adds up two annotators' agreement, a note at a time. */
export class AgreementCounter {
  #notes = 0;
  #tokens = 0;
  readonly #spans = new Map<string, Counts>();
  /** Tokens inside each category, and tokens with each whole set of categories. */
  readonly #inside = new Map<string, Counts>();
  readonly #labels = new Map<string, Counts>();

  add(text: string, first: Span[], second: Span[]): void {
    this.#notes++;
    const theirs = new Set(second.map(spanKey));
    for (const { category } of second) countsIn(this.#spans, category).second++;
    for (const span of first) {
      const counts = countsIn(this.#spans, span.category);
      counts.first++;
      if (theirs.has(spanKey(span))) counts.both++;
    }
    const ranges = [...first, ...second].flatMap((span) => span.fragments ?? [span]);
    const edges = ranges.flatMap(({ start, end }) => [start, end]);
    const { starts } = splitTokens(tokenize(text), edges);
    const [ours, others] = [labelsOf(starts, first), labelsOf(starts, second)];
    this.#tokens += starts.length;
    ours.forEach((labels, i) => {
      tallySets(this.#inside, labels, others[i]);
      tallySets(this.#labels, [labels.sort().join("\0")], [others[i].sort().join("\0")]);
    });
  }

  result(): Agreement {
    const tokens = this.#tokens;
    const total = { first: 0, second: 0, both: 0 };
    const categories = [...this.#spans.keys()].sort().map((category) => {
      const counts = countsIn(this.#spans, category);
      for (const key of ["first", "second", "both"] as const) total[key] += counts[key];
      const inside = countsIn(this.#inside, category);
      const outside = {
        first: tokens - inside.first,
        second: tokens - inside.second,
        both: tokens - inside.first - inside.second + inside.both,
      };
      return { category, ...withF1(counts), kappa: kappaOf([inside, outside], tokens) };
    });
    const kappa = tokens > 0 ? kappaOf([...this.#labels.values()], tokens) : undefined;
    return { notes: this.#notes, total: { ...withF1(total), kappa }, categories };
  }
}
