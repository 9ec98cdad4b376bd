import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { devOrHeldOut, type Split } from "../../learning/splits.ts";
import { isUnspaced } from "../../text/characters.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import type { Recipe } from "../recipe.ts";
import type { CrfSettings } from "./settings.ts";
import { crfParts, CrfTagger, readingOf } from "./tagger.ts";
import { Training } from "./training.ts";

const HELD_OUT = 0.2;

function isMostlyUnspaced(notes: AnnotatedNote[]): boolean {
  return notes.reduce((sum, { text }) => sum + (isUnspaced(text) ? 1 : -1) * text.length, 0) > 0;
}

/** The baseline of Wu et al. 2015: a linear-chain CRF over BIO tags. */
export const crf: Recipe<CrfSettings> = {
  async train(data, settings, run) {
    run.report({ stage: "preparing", fraction: 0 });
    const notes = labelledNotes(data);
    const categories = categoriesOf(notes);
    const unspaced = isMostlyUnspaced(notes);
    const affixes = settings.affixes === "auto" ? !unspaced : settings.affixes === "on";
    const layout = { categories, unspaced, affixes };
    const split = (): Split<AnnotatedNote> => devOrHeldOut(notes, data.dev, HELD_OUT, run.seed);

    const training = new Training(readingOf(layout), settings.iterations, run);
    const regularisation = settings.regularisation || (await training.chooseStrength(split()));
    const weights = await training.finalWeights(notes, regularisation);
    return {
      categories,
      parts: crfParts(layout, weights),
      settings: { ...settings, regularisation },
    };
  },

  async load({ parts }) {
    const tagger = new CrfTagger(parts);
    return {
      device: () => ({ provider: "cpu" }),
      tag: async (texts) => texts.map((text) => tagger.tag(text)),
      classify: async (texts, ranges) => texts.map((text, i) => tagger.classify(text, ranges[i])),
      close: async () => {},
    };
  },
};
