import { counts } from "./counts.ts";

export const exchange = {
  import: {
    title: "Import notes",
    action: "Import",
    looksMarkedUp:
      "This text has many brackets. Choose whether they mark entities or are part of the notes.",
    textQuestion: "Read the text as",
    text: {
      file: { name: "One note a file", hint: "Brackets stay text." },
      lines: { name: "One note a line", hint: "Brackets stay text." },
      brackets: {
        name: "Bracket markup",
        hint: "A note a line, with (disorder), [drug] and {body}.",
      },
    },
    conllQuestion: "The CoNLL has no document marks. Read it as",
    conll: {
      sentence: { name: "One note a sentence", hint: "Best for training and scoring." },
      file: { name: "One note a file", hint: "Best where each file is one record." },
    },
    encoding: {
      label: "Encoding",
      title: "How was the file saved?",
      why: "It is not UTF-8 text. Choose its encoding, and check the letters afterwards.",
      choices: {
        "windows-1252": { name: "Western European (Windows-1252)" },
        gb18030: { name: "Simplified Chinese (GB18030)" },
        big5: { name: "Traditional Chinese (Big5)" },
        "utf-16": { name: "Unicode (UTF-16)" },
      },
    },
    found: (notes: number, files: number) => `${counts.notes(notes)} in ${counts.files(files)}`,
    preview: "The first notes",
    becomesGold: "The spans become a gold layer, for training or scoring.",
    nothingImported: "Nothing was imported.",
    done: ({ name, notes }: { name: string; notes: number }) =>
      `Imported ${counts.notes(notes)} from ${name}.`,
    repeat: (name: string) => `These notes are already in the project, as ${name}.`,
  },
  export: {
    title: "Export a layer",
    action: "Export…",
    noLayers: "There is no layer to export yet. Import annotated notes, or tag some with a model.",
    covers: (notes: number) => `It covers ${counts.notes(notes)}.`,
    format: "Format",
    formats: {
      conll: { name: "CoNLL", hint: "A token a line, with IOB2 tags." },
      jsonl: { name: "JSONL", hint: "A note a line, with every span intact." },
    },
    gold: "Gold column",
    goldHint:
      "Gold and predicted tags side by side, for the notes that are scored. Categories are not merged.",
    unencrypted: "The file will hold the notes’ text, unencrypted. Treat it as patient data.",
    done: (notes: number, file: string) => `Exported ${counts.notes(notes)} to ${file}.`,
    lost: (spans: number) =>
      `CoNLL cannot hold nested or overlapping spans, so the file lacks ${counts.spans(spans)}. JSONL keeps them all.`,
  },
};
