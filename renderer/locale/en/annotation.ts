import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const annotation = {
  annotate: {
    title: (layer: string) => `Annotate “${layer}”`,
    how: "Select text, then press a category or its number. Delete removes the span you clicked in, and Enter marks the note done. Every change is saved at once.",
    categories: "Categories",
    newCategory: "Add a category",
    remove: (mention: string) => `Delete the span “${mention}”`,
    position: (at: number, notes: number) => `Note ${count(at)} of ${count(notes)}`,
    progress: (done: number, notes: number) => `${count(done)} of ${count(notes)} done`,
    isDone: "Counts as gold",
    done: "Done, next",
    allDone: (notes: number) => `The sample is annotated: ${counts.notes(notes)}.`,
    leave: "Back to the evaluation",
    sample: {
      title: "Annotate a random sample",
      action: "Draw the sample",
      name: "Sample",
      intro: "Only the notes that you mark done become gold, so you can stop at any time.",
      size: "Number of notes",
      seed: "Seed",
      seedHint: "Decides which notes are drawn.",
      categories: "Categories",
      categoriesHint: "With commas between them. You can add more later.",
      prefill: "Start from",
      prefillHint:
        "Starting from a model’s spans is faster but flatters it, and the report says so.",
      blank: "Blank notes",
    },
  },
};
