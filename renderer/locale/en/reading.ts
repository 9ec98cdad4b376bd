import { percent } from "../numbers.ts";

export const reading = {
  layerName: {
    gold: (name: string) => `Gold: ${name}`,
    model: (name: string) => `Model: ${name}`,
  },
  notes: {
    empty: {
      title: "Bring in some notes",
      text: "Import text files, JSONL, CoNLL or bracket markup, or drop them on this window. They are copied into the encrypted project.",
    },
    importFiles: "Import files…",
    importFolder: "Import a folder…",
    source: "Source",
    allSources: "All notes",
    deleteSource: {
      label: "Delete this source",
      consequence:
        "Its layers, and those of its notes that are in no other source, are deleted from the project. This cannot be undone.",
    },
    untagged: "Not tagged",
    reader: "Reader",
    layer: "Layer",
    beside: "Show beside it",
    deleteLayer: {
      label: "Delete this layer",
      consequence:
        "The layer’s spans are deleted from every note. The notes stay. This cannot be undone.",
    },
    legend: "Categories",
    legendHint: "Show or hide this category",
    noSpans: "This layer has no spans in this note.",
    notTagged: "No layer covers this note yet. Choose “Tag notes” to run a model on it.",
    spans: "Spans in this note",
    mention: "Mention",
    details: "Details",
    confidence: (share: number) =>
      share > 0.99 ? `Over ${percent(0.99)} confidence` : `${percent(share)} confidence`,
    fragment: (category: string, part: number, parts: number) => `${category} ${part}/${parts}`,
  },
};
