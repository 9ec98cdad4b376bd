import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const teaching = {
  teach: {
    empty: {
      title: "Teach a model your notes",
      text: "Import notes, correct what a model suggests in them, and retrain it from your corrections.",
    },
    review: {
      title: "1. Review",
      hint: "The notes that the model is least sure of come first, since they teach it most.",
    },
    layer: "Save reviews in",
    queue: {
      title: "Review queue",
      noSuggestions: "No model has made suggestions yet. Run one, or start from blank notes.",
      left: (notes: number) => `${counts.notes(notes)} to review`,
      start: "Start reviewing",
      finished: "No note is left to review.",
    },
    retrain: {
      title: "2. Retrain",
      hint: "Learns from the reviewed notes, and makes new suggestions for the rest.",
      reviewed: (notes: number) => `${counts.notes(notes)} reviewed`,
      action: "Retrain",
      options: "Recipe and term list",
      done: (model: string, notes: number) =>
        `“${model}” is ready, and has made suggestions for ${counts.notes(notes)}.`,
    },
    measure: {
      title: "3. Measure",
      hint: "Corrected suggestions flatter the model, so it is scored on random notes annotated blind.",
      sample: "Blind sample",
      noSample: "Draw the sample first, so that no model learns from its notes.",
      draw: "Draw a blind sample…",
      progress: (done: number, notes: number) =>
        `Blind sample: ${count(done)} of ${count(notes)} annotated`,
      annotate: "Annotate blind",
    },
    curve: {
      title: "F1 against notes reviewed",
      reviewed: "Notes reviewed",
      none: "Each retraining adds a point to the curve.",
      basis: (notes: number) => `Strict F1 on ${counts.notes(notes)}. Ranges are 95% intervals.`,
      leftOut: (notes: number) => `Left out: ${counts.notes(notes)} that a model learned from.`,
    },
  },
  origin: {
    title: "Pre-filled by",
    nothing: "Nothing",
    unknown: "Unknown",
    sentence: (layer?: string | null): string => {
      if (layer) return `Pre-filled by “${layer}”`;
      return layer === null ? "Annotated without suggestions" : "Unknown whether pre-filled";
    },
  },
};
