import type { AnnotatedNote, Span } from "../text/note.ts";
import { isPlainConll, layoutOf } from "./conll-layout.ts";
import { readConll } from "./conll-reader.ts";
import { conllNote } from "./conll-writer.ts";
import { report } from "./findings.ts";
import type { Format, FormatOptions } from "./format.ts";
import { inputAt } from "./inputs.ts";
import { TextFile } from "./text-file.ts";

const PREDICTED_COLUMN = {
  code: "predicted-column",
  cause: "Only the gold was read of files with gold and predicted columns",
};

/** `spans` is the gold. */
export interface PairedNote extends AnnotatedNote {
  predicted: Span[];
}

/** Both layers of a file whose last two columns are gold and predicted tags. */
export async function* readConlleval(
  path: string,
  options: FormatOptions = {},
): AsyncGenerator<PairedNote> {
  const file = await TextFile.open(inputAt(path), options);
  try {
    for await (const { id, text, layers } of readConll(file, options, 2)) {
      yield { id, text, spans: layers[0], predicted: layers[1] };
    }
  } finally {
    await file.close();
  }
}

/** CoNLL with gold and predicted tags side by side, as conlleval and seqeval score it. */
export const conlleval: Format = {
  extensions: ["conlleval"],
  recognises: (file) => isPlainConll(file) && layoutOf(file).paired,
  async *read(file, options) {
    if (!options.column) report(file, options, PREDICTED_COLUMN);
    for await (const { id, text, layers } of readConll(file, options, 2)) {
      yield { id, text, spans: layers[options.column === "predicted" ? 1 : 0] };
    }
  },
  needs: "predicted",
  async *write(notes, options, counts) {
    for await (const note of notes) {
      yield conllNote(note, [note.spans!, note.predicted!], options, counts);
    }
  },
};
