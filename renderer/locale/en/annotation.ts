import type { StepKind } from "../../../main/api/types.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

const suggestions = (amount: number): string =>
  `${count(amount)} ${amount === 1 ? "suggestion" : "suggestions"}`;

export const annotation = {
  annotate: {
    progress: (done: number, notes: number) => `${count(done)} of ${count(notes)} done`,
    categories: "Categories",
    otherCategory: "Other…",
    quickMenu: "Quick menu",
    selection: "Selection",
    how: "Select text with the pointer or the arrow keys. Space goes from span to span.",
    selectFirst: "Select some text or a span first.",
    giveCategory: "Give it a category.",
    inside: (mention: string, details: string) => `In “${mention}”: ${details}`,
    nextPart: "Select the next part, then give it a category.",
    joinPart: (key: string) => `Select the part to add, then press ${key}.`,
    accept: "Accept",
    reject: "Reject",
    part: "Add part",
    partHint: "Makes one span of several pieces of text",
    wholeWords: "Words",
    wholeWordsHint: "Snap to whole words. Turn it off to select part of a word.",
    previous: "Previous note",
    next: "Next note",
    undo: "Undo",
    redo: "Redo",
    reviewed: "Reviewed",
    notReviewed: "Not reviewed",
    pending: (amount: number) => `${suggestions(amount)} pending`,
    done: (pending: number) =>
      pending > 0 ? `Done: accept ${count(pending)}, next` : "Done, next",
    reopen: "Reopen",
    reopenHint: "The note no longer counts as reviewed, and its suggestions show again",
    wereHidden: "Some suggestions were hidden. Check them, then press Done again.",
    allReviewed: "Every note in the list is reviewed.",
    picker: {
      title: "Choose a category",
      hint: "Type part of a name, or a new one.",
      use: (name: string) => `Use “${name}”`,
      add: (name: string) => (name ? `Add “${name}”` : "Add"),
    },
    markAll: {
      button: "Mark all…",
      title: (mention: string) => `Mark every “${mention}”`,
      where: "Where",
      note: "In this note",
      project: "In the whole project",
      sample: "In the whole sample",
      found: (hits: number, notes: number) =>
        hits > 0 ? `${count(hits)} to mark in ${counts.notes(notes)}.` : "Nothing more to mark.",
      skipped: (hits: number) => `${count(hits)} skipped: already in a span, or rejected before.`,
      first: (shown: number) => `The first ${count(shown)} are listed.`,
      preview: "Occurrences",
      consequence:
        "Untick those to leave out. No note becomes reviewed, and Undo takes it all back.",
      action: (hits: number) => `Mark ${count(hits)}`,
      marked: (spans: number, notes: number) =>
        `Added ${counts.spans(spans)} in ${counts.notes(notes)}.`,
    },
    history: {
      nothing: { undo: "There is nothing to undo.", redo: "There is nothing to redo." },
      undo: (what: string, notes: number) => `Undid ${what} in ${counts.notes(notes)}.`,
      redo: (what: string, notes: number) => `Redid ${what} in ${counts.notes(notes)}.`,
      kinds: {
        edit: "an edit",
        review: "a change of review state",
        markAll: "the marking of every occurrence",
        rename: "the renaming of a category",
        settle: "the settling of differences",
        qualify: "the new qualifiers",
      } satisfies Record<StepKind, string>,
    },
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
