import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { packParts, unpackParts } from "../../learning/archive.ts";
import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { jsonPart, readJson } from "../../learning/parts.ts";
import { tokensIn } from "../../learning/tag-set.ts";
import type { Note, Range, Span } from "../../text/note.ts";
import { CrfTagger } from "../crf/tagger.ts";
import type { Recipe } from "../recipe.ts";
import { chunkerFor, NOUN_PHRASE } from "./chunker.ts";
import type { BowSettings } from "./settings.ts";
import { addTo, normalised, vectorOf, type Vector } from "./vectors.ts";
import { Frequencies, wordsOf, type Words } from "./words.ts";

const PART = "bow.json";
const BAG = z.array(z.tuple([z.string(), z.number()])).transform((entries) => new Map(entries));
const STORED = z.object({
  sentences: z.number(),
  counts: BAG,
  centroids: z.array(z.object({ category: z.string(), vector: BAG })).min(1),
});

/** Almgren et al. 2016, section 4.5, after Zhang and Elhadad 2013. */
export const bow: Recipe<BowSettings> = {
  async train(data, settings, run) {
    const notes = labelledNotes(data);
    const categories = categoriesOf(notes);
    const read = async <T extends Note>(
      all: T[],
      from: number,
      use: (words: Words, note: T) => void,
    ): Promise<void> => {
      for (const [i, note] of all.entries()) {
        use(wordsOf(note.text), note);
        if (i % 1000 > 0) continue;
        run.report({ stage: "training", fraction: from + i / all.length / 2 });
        await setImmediate();
      }
    };

    const frequencies = new Frequencies();
    await read([...data.gold, ...data.unlabelled], 0, (words) => frequencies.add(words));
    const chunker = await chunkerFor(data.chunker, frequencies);
    const sums = new Map(categories.map((category): [string, Vector] => [category, new Map()]));
    await read(
      notes.filter((note) => note.spans.length > 0),
      0.5,
      (words, { spans }) => {
        for (const span of spans) {
          const sum = sums.get(span.category)!;
          vectorOf(words, span, frequencies, settings).forEach((weight, form) =>
            addTo(sum, form, weight),
          );
        }
      },
    );
    run.report({ stage: "training", fraction: 1 });

    const stored: z.input<typeof STORED> = {
      sentences: frequencies.sentences,
      counts: [...frequencies.counts].filter(([, count]) => count > 1),
      centroids: Array.from(sums, ([category, sum]) => ({
        category,
        vector: [...normalised(sum)],
      })),
    };
    return { categories, parts: { [PART]: jsonPart(stored), chunker: packParts(chunker.parts) } };
  },

  async load({ parts }, settings) {
    const { sentences, counts, centroids } = readJson(parts, PART, STORED);
    const frequencies = new Frequencies(sentences, counts);
    const chunker = new CrfTagger(unpackParts(parts.chunker));
    // In a small corpus even the rarest word would fall below a fixed threshold.
    const minIdf = Math.min(settings.minIdf, Math.log(sentences + 1) / 2);

    const isSpecific = (words: Words, phrase: Range): boolean => {
      const { start, end } = tokensIn(words, phrase);
      const sum = words.forms
        .slice(start, end)
        .reduce((total, form) => total + frequencies.idf(form), 0);
      return sum >= minIdf * (end - start);
    };

    const nearest = (
      words: Words,
      { start, end }: Range,
      minSimilarity: number,
      minMargin: number,
    ): Span[] => {
      const vector = vectorOf(words, { start, end }, frequencies, settings);
      const similarities = centroids.map((centroid) => {
        let cosine = 0;
        for (const [form, weight] of vector) cosine += weight * (centroid.vector.get(form) ?? 0);
        return cosine;
      });
      const [best, second = 0] = similarities.toSorted((a, b) => b - a);
      if (best === 0 || best < minSimilarity || best - second < minMargin * best) return [];
      return [{ start, end, category: centroids[similarities.indexOf(best)].category }];
    };

    return {
      device: () => ({ provider: "cpu" }),
      tag: async (texts) =>
        texts.map((text) => {
          const words = wordsOf(text);
          return chunker
            .tag(text)
            .filter((phrase) => phrase.category === NOUN_PHRASE && isSpecific(words, phrase))
            .flatMap((phrase) =>
              nearest(words, phrase, settings.minSimilarity, settings.minMargin),
            );
        }),
      classify: async (texts, ranges) =>
        texts.map((text, i) => {
          const words = wordsOf(text);
          return ranges[i].flatMap((range) => nearest(words, range, 0, 0));
        }),
      close: async () => {},
    };
  },
};
