import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const overview = {
  pages: {
    shown: (first: number, last: number, total: number) =>
      `${count(first)} to ${count(last)} of ${count(total)}`,
  },
  entities: {
    part: "Show",
    parts: { mentions: { name: "Mentions" }, categories: { name: "Categories" } },
    empty: {
      title: "No entities yet",
      text: "Once notes are tagged or annotated, what they mention is listed here, commonest first.",
    },
    noMatch: { title: "No mention matches", text: "Try another word, or another layer." },
    widen: "Look in all categories and qualifiers",
    search: "Search mentions",
    allCategories: "All categories",
    count: "Count",
    everything: "Every mention",
    counted: {
      affirmed: (spans: number) => `${count(spans)} affirmed`,
      negated: (spans: number) => `${count(spans)} negated`,
      possible: (spans: number) => `${count(spans)} possible`,
      historical: (spans: number) => `${count(spans)} historical`,
      other: (spans: number) => `${count(spans)} of someone else`,
    },
    counting: "Counting…",
    different: (mentions: number) => `${counts.mentions(mentions)}, commonest first`,
    contexts: "In context",
    contextsOf: "Mentioned as",
    openAll: "Open in Notes",
    firstOnly: (notes: number) =>
      `These are the first ${count(notes)} notes. Open in Notes has them all.`,
    unqualified: {
      text: "Nothing in this imported layer is marked as negated, so “no fever” counts as a finding.",
      action: "Find negations",
      done: (changed: number) => `The cues qualified ${counts.spans(changed)}.`,
    },
  },
  categories: {
    title: "Categories",
    hint: "A name and a colour apply in every layer of the project.",
    none: "There are no categories yet.",
    spans: "Spans",
    colour: "Colour",
    colourOf: (category: string) => `Colour of ${category}`,
    /** In the palette's order. */
    colours: [
      "Blue",
      "Orange",
      "Green",
      "Pink",
      "Yellow",
      "Indigo",
      "Wine",
      "Grey",
      "Red",
      "Turquoise",
      "Purple",
      "Lime",
    ],
    undo: "Undo the last change of name",
    add: {
      open: "Add a category…",
      title: "Add a category",
      action: "Add",
      taken: "There already is a category of that name.",
    },
    rename: {
      open: "Rename…",
      title: (category: string) => `Rename “${category}”`,
      action: "Rename",
      hint: "A model keeps the names that it was trained with.",
    },
    merge: {
      open: "Merge…",
      title: (category: string) => `Merge “${category}”`,
      action: "Merge",
      into: "Into",
      effect: (from: string, to: string) =>
        `Every “${from}” span becomes “${to}”, in all layers. You can undo it until the project is locked.`,
    },
  },
  patients: {
    empty: {
      title: "No patients yet",
      text: "Notes are gathered here by their patient field. Import notes that have one, such as a table with a patient column.",
    },
    noMatch: { title: "No patient matches", text: "Try another part of the patient’s id." },
    search: "Search by patient id",
    undated: "No date",
    timeline: "Notes in date order",
    read: "Read",
    readNamed: (note: string) => `Read ${note}`,
    more: (entities: number) => `and ${count(entities)} more`,
    noEntities: "No entities in this note.",
    notCovered: "This note is not tagged or reviewed in the layer on show.",
    erase: "Delete patient…",
  },
  erase: {
    effect: (notes: number) =>
      `This removes ${counts.notes(notes)} from the project, with all spans and search entries. It cannot be undone.`,
    learned:
      "These learned from the text and may still hold words of it. Delete or retrain them to be rid of every trace.",
    learners: "What learned from the text",
    kinds: { model: "Model", embeddings: "Embeddings", training: "Stopped training" },
    trained: "trained on it",
    read: "may have read it",
    noLearners: "No model in the project was trained on the text.",
    copies: "Backups and exported files are not changed.",
    done: (notes: number) => `Deleted ${counts.notes(notes)}.`,
    doneWith: (notes: number, learners: string[]) =>
      `Deleted ${counts.notes(notes)}. Traces may remain in: ${learners.join(", ")}.`,
  },
};
