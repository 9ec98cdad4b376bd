import { roleOf } from "../column-names.ts";
import { layoutOf } from "../conll-layout.ts";
import { DELIMITERS } from "../delimited.ts";
import { escaped } from "../formula-guard.ts";
import type { Format } from "../format.ts";
import { extensionOf } from "../inputs.ts";
import type { TextFile } from "../text-file.ts";
import { csvRows } from "./csv-rows.ts";
import { mentionRows, type Cell } from "./mentions.ts";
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

/** Excel may part the cells at another separator than ours, and then ignores the quotation marks. */
function field(cell: Cell): string {
  if (typeof cell === "number" || !/^[\s'=+\-@＝＋－＠]|[",;\t\r\n]/.test(cell))
    return String(cell);
  const safe = escaped(cell).replace(/([,;\t])(?= *"*[=+\-@])/g, "$1'");
  return `"${safe.replaceAll('"', '""')}"`;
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
      // Excel reads UTF-8 only after this mark.
      yield "\ufeff";
      for await (const rows of mentionRows(notes, options, counts)) {
        yield rows.map((row) => `${row.map(field).join(delimiter)}\r\n`).join("");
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
