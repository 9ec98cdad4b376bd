import { roleOf } from "../column-names.ts";
import { layoutOf } from "../conll-layout.ts";
import { DELIMITERS } from "../delimited.ts";
import { guardedLines, UTF8_MARK } from "../formula-guard.ts";
import type { Format } from "../format.ts";
import { extensionOf } from "../inputs.ts";
import type { TextFile } from "../text-file.ts";
import { csvRows } from "./csv-rows.ts";
import { mentionRows } from "./mentions.ts";
import { startTable, tableNotes } from "./table-notes.ts";

/** Such as `id;text`: a table, whatever the file's name. */
function opensWithHeader(file: TextFile, delimiter: string): boolean {
  const [line] = /^.{0,2000}/.exec(file.head)!;
  const cells = line.split(delimiter);
  if (cells.length < 2 || !cells.every((cell) => /^\s*"?[^\s:.]*(?: \S+)?"?\s*$/.test(cell)))
    return false;
  const roles = new Set(cells.map(roleOf).filter(Boolean));
  return roles.has("text") && roles.size > 1;
}

function delimited(extension: string, delimiter: string, recognises: Format["recognises"]): Format {
  return {
    extensions: [extension],
    recognises,
    async *read(file, options) {
      yield* tableNotes(file, await startTable(csvRows(file), options), options, file.input.name);
    },
    needs: "spans",
    holdsOffsetsAlone: true,
    async *write(notes, options, counts) {
      yield UTF8_MARK;
      for await (const rows of mentionRows(notes, options, counts)) {
        yield guardedLines(rows, delimiter);
      }
    },
  };
}

/** Read, a row is a note; written, a row is a mention. */
export const csv = delimited("csv", ",", (file) =>
  DELIMITERS.some((delimiter) => delimiter !== "\t" && opensWithHeader(file, delimiter)),
);

/** CoNLL has this ending too, and gets the files whose lines end in tags. */
export const tsv = delimited(
  "tsv",
  "\t",
  (file) =>
    opensWithHeader(file, "\t") ||
    (extensionOf(file.input.name) === "tsv" && !layoutOf(file).likely),
);
