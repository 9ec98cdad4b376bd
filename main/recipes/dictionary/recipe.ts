import { z } from "zod";
import { jsonPart, readJson } from "../../learning/parts.ts";
import { termKey } from "../../terms/folding.ts";
import { distinctTerms, termMatcher } from "../../terms/matcher.ts";
import type { AnnotatedNote, Range, Span, Term } from "../../text/note.ts";
import { rangeKey } from "../../text/spans.ts";
import { UserError } from "../../text/user-error.ts";
import type { Recipe } from "../recipe.ts";
import type { DictionarySettings } from "./settings.ts";

const PART = "terms.json";
const STORED = z.record(z.string(), z.array(z.string()));

/** The gold's mentions, without those that it mostly leaves unlabelled, such as "in" for indium. */
function mentionsOf(gold: AnnotatedNote[], labelledShare: number): Term[] {
  const mentions = gold.flatMap(({ text, spans }) =>
    spans
      .filter((span) => !span.fragments)
      .map(({ start, end, category }) => ({ term: text.slice(start, end), category })),
  );
  const match = termMatcher(mentions);
  const counts = new Map<string, { matches: number; labelled: number }>();
  for (const { text, spans } of gold) {
    const labelled = new Set(spans.map(rangeKey));
    for (const span of match(text)) {
      const key = termKey(text.slice(span.start, span.end));
      const count = counts.get(key) ?? { matches: 0, labelled: 0 };
      count.matches++;
      if (labelled.has(rangeKey(span))) count.labelled++;
      counts.set(key, count);
    }
  }
  return mentions.filter(({ term }) => {
    const count = counts.get(termKey(term));
    return !count || count.labelled >= labelledShare * count.matches;
  });
}

/** Almgren et al. 2016, section 4.5: the terms are looked up in the text. */
export const dictionary: Recipe<DictionarySettings> = {
  async train(data, { labelledShare }, run) {
    // The gold's mentions come first, so that they win a tie with the list.
    const terms = distinctTerms([...mentionsOf(data.gold, labelledShare), ...data.terms]);
    if (terms.length === 0) {
      const message =
        "A dictionary needs a term list, or gold notes with spans to take terms from.";
      throw new UserError("no-training-data", message);
    }
    const groups = Map.groupBy(terms, ({ category }) => category);
    const stored = Array.from(groups, ([name, group]) => [name, group.map(({ term }) => term)]);
    run.report({ stage: "training", fraction: 1 });
    return {
      categories: [...groups.keys()].sort(),
      parts: { [PART]: jsonPart(Object.fromEntries(stored)) },
    };
  },

  async load(model) {
    const stored = Object.entries(readJson(model.parts, PART, STORED));
    const match = termMatcher(
      stored.flatMap(([category, terms]) => terms.map((term) => ({ term, category }))),
    );
    const byLongestTerm = (text: string, { start, end }: Range): Span[] =>
      match(text.slice(start, end))
        .sort((a, b) => b.end - b.start - (a.end - a.start))
        .slice(0, 1)
        .map(({ category }) => ({ start, end, category }));
    return {
      device: () => ({ provider: "cpu" }),
      tag: async (texts) => texts.map(match),
      classify: async (texts, ranges) =>
        texts.map((text, i) => ranges[i].flatMap((range) => byLongestTerm(text, range))),
      close: async () => {},
    };
  },
};
