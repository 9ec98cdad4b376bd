import type { OfferedColumns, OfferedLayer } from "../formats/format.ts";
import type { ReadOptions } from "../formats/read.ts";
import { tally } from "../store/items.ts";
import type { Note } from "../text/note.ts";
import { nameOf } from "./import.ts";
import type { Contents, ImportQuestion } from "./results.ts";

const PREVIEW_NOTES = 5;
const PREVIEW_CHARACTERS = 600;

function shortened(note: Note): Note {
  const spans = note.spans?.filter(({ end }) => end <= PREVIEW_CHARACTERS);
  const { patient, date } = note.meta ?? {};
  const meta = Object.entries({ patient, date }).filter(([, value]) => value);
  return {
    id: note.id,
    text:
      note.text.slice(0, PREVIEW_CHARACTERS) + (note.text.length > PREVIEW_CHARACTERS ? "…" : ""),
    spans,
    meta: Object.fromEntries(meta),
  };
}

/** Gathers what an import would bring, and what there is to choose, as its files are read. */
export class Preview {
  notes = 0;
  #files = 0;
  #table?: OfferedColumns;
  #sheets: string[] = [];
  readonly #name: string;
  readonly #first: Note[] = [];
  readonly #formats = new Set<string>();
  readonly #questions = new Set<ImportQuestion>();
  readonly #layers = new Map<string, OfferedLayer>();
  readonly #categories = new Map<string, number>();
  readonly #patients = new Set<string>();

  readonly listeners: ReadOptions = {
    onFile: ({ format, seemsBracketed, needsUnit }, { inFolder }) => {
      // Prose has brackets too, so a folder is judged by its first text file.
      if (seemsBracketed && !(inFolder && this.#formats.has("text")))
        this.#questions.add("brackets");
      if (format === "text") this.#questions.add("lines");
      if (needsUnit) this.#questions.add("conllNote");
      this.#formats.add(format);
      this.#files++;
    },
    offerColumns: (offer) => (this.#table ??= offer),
    offerSheets: (names) => (this.#sheets = names),
    offerLayer: ({ name, spans, chosen }) => {
      const before = this.#layers.get(name);
      this.#layers.set(name, {
        name,
        spans: spans + (before?.spans ?? 0),
        chosen: chosen || !!before?.chosen,
      });
    },
  };

  constructor(paths: string[]) {
    this.#name = nameOf(paths);
  }

  /** Returns how many there are so far. */
  add(notes: Note[]): number {
    for (const note of notes) {
      if (this.notes++ < PREVIEW_NOTES) this.#first.push(shortened(note));
      for (const { category } of note.spans ?? []) tally(this.#categories, category);
      // A copy, since a slice of a file would keep all of its chunk alive.
      const patient = note.meta?.patient;
      if (patient && !this.#patients.has(patient)) this.#patients.add(structuredClone(patient));
    }
    return this.notes;
  }

  result(): Contents {
    return {
      name: this.#name,
      files: this.#files,
      formats: [...this.#formats],
      questions: [...this.#questions],
      table: this.#table,
      sheets: this.#sheets,
      layers: [...this.#layers.values()],
      notes: this.notes,
      patients: this.#patients.size,
      categories: [...this.#categories.keys()]
        .sort()
        .map((category) => ({ category, count: this.#categories.get(category)! })),
      preview: this.#first,
    };
  }
}
