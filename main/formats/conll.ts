import { DOCUMENT_MARK, layoutOf } from "./conll-layout.ts";
import { readConll } from "./conll-reader.ts";
import { conllLines } from "./conll-writer.ts";
import type { Format } from "./format.ts";

/** A token a line, with its tag in the last column. */
export const conll: Format = {
  extensions: ["conll", "iob", "iob2", "bio", "bioes", "bmes", "tsv"],
  recognises: (file) => layoutOf(file).plain,
  async *read(file, options) {
    for await (const { id, text, layers } of readConll(file, options, 1)) {
      yield { id, text, spans: layers[0] };
    }
  },
  needs: "spans",
  async *write(notes, options, counts) {
    for await (const { text, spans } of notes) {
      // The mark is CoNLL-2003's in full, the only form that spaCy knows.
      yield `${DOCUMENT_MARK} -X- O O\n\n${conllLines(text, [spans!], options, counts)}`;
    }
  },
};
