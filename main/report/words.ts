import type { Interval, ScoringMode, Withheld } from "../scoring/evaluation.ts";

export const MODE_WORDS: Record<ScoringMode, { name: string; hint: string }> = {
  strict: {
    name: "Strict",
    hint: "A span is correct when its start, end and category are all the gold’s.",
  },
  overlap: {
    name: "Overlap",
    hint: "A span is correct when it shares a character with a gold span of its category.",
  },
  boundaries: {
    name: "Boundaries only",
    hint: "A span is correct when its start and end are the gold’s, whatever its category.",
  },
  classification: {
    name: "Classification only",
    hint: "The model is given the gold’s boundaries, and names only the category.",
  },
  adjusted: {
    name: "Adjusted to noun phrases",
    hint: "Gold spans are first widened to the noun phrases around them.",
  },
};

export const WITHHELD_WORDS: Record<Withheld, string> = {
  identifier: "The breakdown stays out of the report, since its field may identify someone.",
  "free-text": "The breakdown stays out of the report, since its field holds free text.",
  "too-small":
    "The breakdown stays out of the report, since it has no two groups of ten patients or more.",
};

export const CONFUSION_HINT =
  "Rows are the gold’s categories, and columns the model’s. A span with only the wrong category is in that category’s column, not under Missed.";

export const MEASURE_WORDS = { precision: "Precision", recall: "Recall", f1: "F1" };

export const whole = (value: number): string => value.toLocaleString("en");
export const decimal = (value: number): string => value.toFixed(3).replace("-", "−");
export const signed = (value: number): string => `${value > 0 ? "+" : ""}${decimal(value)}`;

export function range(interval: Interval | undefined, format = decimal): string {
  return interval ? interval.map((end) => format(end)).join(" to ") : "no interval";
}

export function pValue(p: number, format = decimal): string {
  return p < 0.001 ? `p < ${format(0.001)}` : `p = ${format(p)}`;
}

/** A saved report is in English, since it goes abroad. The window gives its own words. */
export const CHART_WORDS = {
  ...MEASURE_WORDS,
  total: "Total",
  f1Chart: "F1 by category, with 95% intervals",
  curveChart: "Precision against recall, over the confidence threshold",
  noConfidences: (layer: string): string => `${layer} (no confidences)`,
  number: (value: number): string => String(Number(value.toFixed(2))),
  ratio: decimal,
};
