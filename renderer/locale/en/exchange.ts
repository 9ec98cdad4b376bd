import { count } from "../numbers.ts";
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
    columns: {
      text: "Text columns (the others are kept as metadata)",
      id: "Note id",
      patient: "Patient",
      date: "Date",
    },
    sheet: "Sheet",
    likeliestSheet: "Those that hold the notes",
    firstRow: "First row",
    isHeader: "Names the columns",
    isNote: "Is a note",
    layers: "Layers to read",
    dates: {
      label: "Order in dates",
      none: "Choose…",
      why: "Dates such as 01/02/2024 can be read in more than one way. Choose their order.",
      orders: {
        dmy: { name: "Day, month, year" },
        mdy: { name: "Month, day, year" },
        ymd: { name: "Year, month, day" },
      },
    },
    found: (notes: number, files: number, patients: number) =>
      `${counts.notes(notes)} in ${counts.files(files)}${patients ? `, of ${counts.patients(patients)}` : ""}`,
    counted: (what: string, count: string) => `${what}: ${count}.`,
    leftOut: "Left out or amiss",
    /** By their codes. The API's own words are the English. */
    findings: {} as Record<string, string | undefined>,
    badFiles: {
      list: "Files that cannot be read",
      skip: (files: number) =>
        `Leave out ${counts.files(files)} that cannot be read, and import the rest`,
      leftOut: (files: number) => `Left out ${counts.files(files)} that could not be read.`,
    },
    duplicatesTitle: "Duplicates",
    duplicates: {
      repeated: "Notes that come twice, and are kept once",
      copies: "Notes with the text of an earlier one, kept under their own id",
      known: "Notes that the project already has",
      attached: "Notes whose spans go to the project’s note of the same text",
      knownText: "Notes with the text of one in the project, kept under their own id",
    },
    attach: "Give the spans to the project’s notes of the same text",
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
    noLayers: "There is no layer yet, so the notes are written alone, as JSONL.",
    notesName: "notes",
    layer: "Layer",
    covers: (notes: number) => `It covers ${counts.notes(notes)}.`,
    notes: "Notes",
    filtered: "Those in the list, as it is filtered",
    all: "All",
    format: "Format",
    formats: {
      conll: { name: "CoNLL", hint: "A token a line, with its tag." },
      jsonl: { name: "JSONL", hint: "A note a line, with every span intact." },
      table: { name: "Spreadsheet", hint: "A row for each mention." },
      tool: { name: "Other tool", hint: "brat, doccano, Label Studio or BioC." },
    },
    fileType: "File type",
    tables: { xlsx: { name: "Excel (.xlsx)" }, csv: { name: "CSV" } },
    tool: "Tool",
    tools: {
      brat: { name: "brat (a folder)" },
      doccano: { name: "doccano" },
      "label-studio": { name: "Label Studio" },
      bioc: { name: "BioC" },
    },
    conll: {
      scheme: "Tag scheme",
      documentMarks: "A document mark before each note",
      columns: {
        id: "A column of note ids",
        offsets: "Columns of offsets",
        qualifiers: "A column of qualifiers",
      },
    },
    split: "Split by patient",
    noSplit: "Do not split",
    shares: ({ train, dev, test }: Record<string, number>) =>
      `Train ${train}%, ${dev ? `dev ${dev}%, ` : ""}test ${test}%`,
    splitHint: "Makes a folder. No patient or text is in two parts.",
    gold: "Gold column",
    goldHint:
      "Gold and predicted tags side by side, for the notes that are scored. Categories are not merged.",
    offsetsOnly: "Only offsets and categories, without text or metadata",
    unencrypted: "The export will hold the notes’ text, unencrypted. Treat it as patient data.",
    unencryptedOffsets:
      "The export will hold the notes’ ids and findings, unencrypted. Treat it as patient data.",
    done: (notes: number, file: string) => `Exported ${counts.notes(notes)} to ${file}.`,
    parts: ({ train, dev = 0, test = 0 }: Record<string, number>) =>
      `Train has ${count(train)}, dev ${count(dev)} and test ${count(test)}.`,
    uncovered: (notes: number) => `Left out ${counts.notes(notes)} that the layer does not cover.`,
    lost: (spans: number) =>
      `The format could not hold ${counts.spans(spans)} whole: nested, overlapping or discontinuous. JSONL keeps them all.`,
    plainNegated: (spans: number) => `Negation is not shown for ${counts.spans(spans)}.`,
    withoutPatient: (notes: number) =>
      `No patient is known for ${counts.notes(notes)}, so one patient may be in several parts.`,
  },
};
