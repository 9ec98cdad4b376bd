import type { Comparison, Score } from "../../../main/api/types.ts";
import { count, ratio } from "../numbers.ts";
import { counts } from "./counts.ts";

export const evaluation = {
  evaluate: {
    noGold: {
      title: "Scoring needs gold",
      text: "Import annotated notes as JSONL, CoNLL or bracket markup. A model’s spans are then scored against theirs.",
    },
    noLayer: {
      title: "Nothing to score yet",
      text: "Tag the annotated notes with a model, and its precision, recall and F1 appear here.",
    },
    results: "Scores",
    layer: "Model layer",
    second: "Compare with",
    gold: "Gold",
    mode: "Matching",
    modes: {
      strict: {
        name: "Strict",
        hint: "A span is correct when its start, end and category are all the gold’s.",
      },
      classification: {
        name: "Classification only",
        hint: "The model is given the gold’s boundaries, and names only the category.",
      },
      adjusted: {
        name: "Adjusted to noun phrases",
        hint: "Gold spans are first widened to the noun phrases around them.",
      },
    },
    merge: {
      open: "Merge categories…",
      title: "Merge categories",
      action: "Apply",
      intro:
        "Count one category as another, in the gold and the predictions alike. No layer is changed.",
      countAs: "Count as",
      countNamedAs: (category: string) => `Count ${category} as`,
      applied: (merges: { from: string; to: string }[]) =>
        `Counting ${merges.map(({ from, to }) => `${from} as ${to}`).join(", ")}.`,
    },
    measures: { precision: "Precision", recall: "Recall", f1: "F1", support: "Support" },
    explained: {
      f1: () => "The harmonic mean of precision and recall",
      precision: ({ correct, found }: Score) =>
        `${count(correct)} correct, of ${counts.spans(found)} found`,
      recall: ({ correct, gold }: Score) =>
        `${count(correct)} found, of ${counts.spans(gold)} in the gold`,
    },
    total: "Total",
    byCategory: "Scores by category",
    scoresOf: (layer: string) => `Scores of ${layer}`,
    basis: (notes: number, device?: string) =>
      `${counts.notes(notes)}${device ? `, tagged on the ${device}` : ""}`,
    chart: "F1 by category",
    leftOut: (notes: number) =>
      `Left out: ${counts.notes(notes)} that the model was trained on, which would flatter it.`,
    overlapUnknown: "Overlap unknown: there is no record of which notes the model was trained on.",
    notInGold: (categories: string[]) =>
      `The gold has no ${categories.join(", ")}. If it uses another name for the same thing, merge the categories.`,
    wilcoxon: {
      name: "Wilcoxon test",
      differ: "The two models differ",
      alike: "No clear difference between the two models",
      wins: (first: string, wins: number, second: string, losses: number, notes: number) =>
        `Of ${counts.notes(notes)}, “${first}” has the higher F1 on ${count(wins)}, and “${second}” on ${count(losses)}.`,
      test: ({ statistic, p }: Comparison["wilcoxon"]) =>
        `Two-sided Wilcoxon signed-rank test on F1 per note: W = ${count(statistic)}, p ${p < 0.001 ? "< 0.001" : `= ${ratio(p)}`}, judged at the 5% level.`,
    },
  },
};
