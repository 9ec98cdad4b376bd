import type {
  Comparison,
  Evaluation,
  Focus,
  Interval,
  Renaming,
  Row,
} from "../../../main/api/types.ts";
import {
  CHART_WORDS,
  CONFUSION_HINT,
  MEASURE_WORDS,
  MODE_WORDS,
  pValue,
  WITHHELD_WORDS,
} from "../../../main/report/words.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

const unitOf = ({ patients }: Evaluation): string => (patients > 0 ? "patient" : "note");

function subjectOf({ count: kind, category, against }: Focus): string {
  if (against) return `Gold ${category}, found as ${against}`;
  const kinds = { gold: "Gold", correct: "Correct", missed: "Missed", spurious: "Spurious" };
  const name = against === null && kind === "gold" ? kinds.missed : kinds[kind];
  return `${name} ${category ? `${category} ` : ""}spans${against === null ? " with no partner" : ""}`;
}

export const evaluation = {
  evaluate: {
    results: "Scores",
    layer: "Model layer",
    second: "Compare with",
    gold: "Gold",
    mode: "Matching",
    modes: MODE_WORDS,
    resolve: "Choose the gold and run the model…",
    merge: {
      open: "Map categories…",
      title: "Map categories",
      action: "Apply",
      usedBy: "Used by",
      sides: (model: boolean, gold: boolean): string =>
        model ? (gold ? "Both" : "Model") : "Gold",
      countAs: "Count as",
      countNamedAs: (category: string) => `Count ${category} as`,
      ignore: "Ignore it",
      proposed: "Likely match",
      allSpurious: "All will count as spurious",
      allMissed: "All will count as missed",
      applied: (merges: Renaming[]) =>
        merges
          .map(({ from, to }) => (to === null ? `Ignoring ${from}.` : `Counting ${from} as ${to}.`))
          .join(" "),
    },
    measures: MEASURE_WORDS,
    counts: { gold: "Support", correct: "Correct", missed: "Missed", spurious: "Spurious" },
    range: (interval: Interval | undefined, format: (value: number) => string) =>
      interval ? `${format(interval[0])} to ${format(interval[1])}` : "too few for an interval",
    explained: {
      f1: () => "The harmonic mean of precision and recall",
      precision: ({ correct, found }: Row) =>
        `${count(correct)} correct, of ${counts.spans(found)} found`,
      recall: ({ correct, gold }: Row) =>
        `${count(correct)} found, of ${counts.spans(gold)} in the gold`,
    },
    total: "Total",
    macro: "Macro average",
    byCategory: "Scores by category",
    scoresOf: (layer: string) => `Scores of ${layer}`,
    basis: (scored: Evaluation, device?: string) =>
      `${counts.notes(scored.notes)}${scored.patients > 0 ? ` of ${counts.patients(scored.patients)}` : ""}${device ? `, tagged on the ${device}` : ""}. Ranges are 95% intervals over ${unitOf(scored)}s. Every count opens its spans.`,
    chart: { title: "F1 by category", hint: "With 95% intervals" },
    curve: {
      title: "Precision against recall",
      hint: "Each point keeps only the spans of at least that confidence",
    },
    noConfidences: CHART_WORDS.noConfidences,
    byMode: "Ways of matching",
    score: "Score",
    needsModel: "Needs the model",
    errors: "Errors",
    errorsOf: (layer: string) => `Errors of ${layer}`,
    confusion: {
      title: "Confusion",
      hint: CONFUSION_HINT,
    },
    commonest: { missed: "Commonest misses", spurious: "Commonest false finds" },
    breakdown: {
      title: "Breakdowns",
      novelty: "Seen and unseen mentions",
      noveltyHint: "Mentions that training never had show how well the model generalises",
      mentions: "Mentions",
      seen: "Seen in training",
      unseen: "Unseen",
      metadata: "By metadata",
      metadataHint: "A report has this breakdown too, with groups of under ten patients pooled",
      field: "Break down by",
      by: (field: string) => `Scores by ${field}`,
      others: "All others",
      group: (name: string, notes: number) => `${name} (${counts.notes(notes)})`,
    },
    leftOut: (notes: number) =>
      `Left out: ${counts.notes(notes)} that the model was trained on, which would flatter it.`,
    overlapUnknown: "Overlap unknown: there is no record of which notes the model was trained on.",
    prefilled: (layer: string) =>
      `The gold was pre-filled by “${layer}”, which flatters that model and those like it.`,
    ignored: (spans: number) => `The mapping ignores ${counts.spans(spans)} of the gold.`,
    notInGold: (categories: string[]) =>
      `The gold has no ${categories.join(", ")}. If it uses another name for the same thing, map the categories.`,
    comparison: {
      name: "Comparison",
      difference: "First minus second",
      better: (layer: string) => `“${layer}” has the higher F1`,
      tie: "No clear difference in F1 between the two",
      wins: ({ wins }: Comparison, [first, second]: string[], scored: Evaluation) =>
        `By ${unitOf(scored)}, “${first}” does better on ${count(wins.first)}, and “${second}” on ${count(wins.second)}.`,
      test: ({ wilcoxon: { statistic, p } }: Comparison, scored: Evaluation) =>
        `Two-sided Wilcoxon signed-rank test on F1 per ${unitOf(scored)}: W = ${count(statistic)}, ${pValue(p)}.`,
    },
  },
  guide: {
    title: "New evaluation",
    back: "Back to the scores",
    gold: {
      title: "Choose the gold",
      text: "Gold is notes that a person has annotated. The model is scored against it.",
      none: "There is no gold yet. Annotate a random sample of your notes, or import annotated ones.",
      noNotes: "Import notes first, with or without annotations.",
      option: (name: string, notes: number, spans: number) =>
        `${name} (${counts.notes(notes)}, ${counts.spans(spans)})`,
      sample: "Annotate a sample…",
      another: "New sample…",
      more: "Annotate more of the sample",
      resume: "Annotate",
    },
    model: {
      title: "Choose the model",
      text: "It runs on this computer. Notes that it was trained on are left out.",
      add: "Add a model file…",
      import: "Import predictions…",
      predictions: (layer: string) => `Predictions: ${layer}`,
      orFolds:
        "Or see how well a model would learn from this gold: each fifth of the patients is tagged by a model trained on the rest.",
      folds: "Cross-validate",
    },
    mapping: {
      title: "Map the categories",
      text: "Count one category as another, or ignore it, on both sides alike. No layer is changed.",
    },
    run: "Run the evaluation",
  },
  examples: {
    subject: subjectOf,
    mention: (mention: string) => `“${mention}”`,
    list: "Examples",
    sides: { gold: "Gold: ", predicted: "Model: " },
  },
  report: {
    open: "Report…",
    title: "Report to send out",
    action: "Save…",
    fileName: "Evaluation report",
    intro: "The preview is all that will leave. Besides counts, it holds only these names.",
    kinds: { layer: "Layers", category: "Categories", field: "Field", group: "Groups" },
    realNames: "Use the groups’ real names",
    formats: {
      pdf: { name: "PDF" },
      html: { name: "HTML page" },
      csv: { name: "CSV for a spreadsheet" },
      json: { name: "JSON" },
    },
    approve: "I have read these names, and they may leave",
    preview: "Preview",
    withheld: WITHHELD_WORDS,
  },
};
