import type { Note } from "../../text/note.ts";
import type { ByteFile } from "../byte-file.ts";
import { plainName } from "../column-names.ts";
import { report } from "../findings.ts";
import type { BinaryFormat, FormatOptions } from "../format.ts";
import { extensionOf } from "../inputs.ts";
import { isZip, Zip } from "../zip.ts";
import { mentionRows } from "./mentions.ts";
import { proposal, startTable, tableNotes } from "./table-notes.ts";
import type { Sheet } from "./workbook.ts";

const OTHER_SHEETS = {
  code: "skipped-sheets",
  cause: "Sheets left out, as they are hidden or have other columns (--sheet)",
};
const NO_WORKBOOK =
  "This is not an XLSX workbook, or it has a password. Save it from Excel as .xlsx without one.";

/** The sheet with the most text in its first rows, and all others with the same columns. */
async function sheetsToRead(
  file: ByteFile,
  sheets: Sheet[],
  options: FormatOptions,
): Promise<Sheet[]> {
  const { sheet: wanted } = options;
  if (wanted !== undefined) {
    const sheet =
      sheets.find(({ name }) => name === wanted) ??
      sheets.find(({ name }) => plainName(name) === plainName(wanted));
    if (sheet) return [sheet];
    const names = sheets.map(({ name }) => name).join(", ");
    throw file.error("no-column", `There is no sheet "${wanted}". Its sheets are: ${names}.`);
  }
  if (sheets.length === 1) return sheets;
  const seen = [];
  for (const sheet of sheets) {
    const table = await startTable(sheet.rows(), options);
    await table.rest.return(undefined);
    const { text, ...keys } = proposal(table);
    const at = text.map((name) => table.names.indexOf(name));
    const bulk = table.sample.flatMap(({ cells }) => at.map((i) => cells[i])).join("").length;
    // A sheet of instructions may have more text than the table, but no ids or dates.
    const score = sheet.hidden ? -1 : bulk && bulk + (Object.values(keys).some(Boolean) ? 1e9 : 0);
    const names = table.names.map(plainName).sort().join();
    if (table.header || table.sample.length > 0) seen.push({ sheet, score, names });
  }
  const [best] = seen.toSorted((a, b) => b.score - a.score);
  return seen
    .filter((each) => {
      const isRead = each === best || (!each.sheet.hidden && each.names === best.names);
      if (!isRead) report(file, options, OTHER_SHEETS, 1, each.sheet.name);
      return isRead;
    })
    .map(({ sheet }) => sheet);
}

async function* read(file: ByteFile, options: FormatOptions): AsyncGenerator<Note> {
  if (!isZip(file)) throw file.error("bad-file", NO_WORKBOOK);
  const zip = await Zip.open(file);
  try {
    const sheets = await (await import("./workbook.ts")).sheetsOf(zip);
    if (!sheets) throw file.error("bad-file", NO_WORKBOOK);
    options.offerSheets?.(sheets.map(({ name }) => name));
    const chosen = await sheetsToRead(file, sheets, options);
    for (const sheet of chosen) {
      const isFirst = sheet === sheets[0] || (options.sheet === undefined && sheet === chosen[0]);
      const source = isFirst ? file.input.name : `${file.input.name}:${sheet.name}`;
      yield* tableNotes(file, await startTable(sheet.rows(), options), options, source);
    }
  } finally {
    zip.close();
  }
}

/** Read, a row is a note; written, a row is a mention. */
export const xlsx: BinaryFormat = {
  binary: true,
  extensions: ["xlsx", "xlsm"],
  recognises: (file) =>
    isZip(file) &&
    extensionOf(file.input.name) !== "zip" &&
    /xl\/(?:work|_rels)/.test(file.head.toString("latin1")),
  read,
  needs: "spans",
  holdsOffsetsAlone: true,
  async *write(notes, options, counts) {
    const { workbookBytes } = await import("./workbook-writer.ts");
    yield* workbookBytes("Mentions", mentionRows(notes, options, counts));
  },
};
