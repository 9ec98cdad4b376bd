import { isPlainConll } from "./conll-layout.ts";
import { readConll } from "./conll-reader.ts";
import { conllNote } from "./conll-writer.ts";
import type { Format } from "./format.ts";

/** A token a line, with its tag in the last column. */
export const conll: Format = {
  extensions: ["conll", "iob", "iob2", "bio", "bioes", "bmes", "tsv"],
  recognises: isPlainConll,
  async *read(file, options) {
    for await (const { id, text, layers } of readConll(file, options, 1)) {
      yield { id, text, spans: layers[0] };
    }
  },
  needs: "spans",
  async *write(notes, options, counts) {
    for await (const note of notes) yield conllNote(note, [note.spans!], options, counts);
  },
};
