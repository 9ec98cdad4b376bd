import type { Note } from "../../text/note.ts";
import type { ByteFile } from "../byte-file.ts";
import { plainName, roleOf } from "../column-names.ts";
import type { Row } from "../delimited.ts";
import { report } from "../findings.ts";
import { checkNoteLength, type Columns, type FormatOptions } from "../format.ts";
import type { TextFile } from "../text-file.ts";
import { columnNames, findHeader, proposeColumns, rolesIn, widthOf, wordsIn } from "./columns.ts";
import { isMentionTable } from "./mentions.ts";

const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 2_000_000;
/** How databases and R write that a value is missing. */
const MISSING = /^(?:NULL|NA|NaN|\\N|#N\/A)$/;

/** The line under a header, and the last line, as database clients print them. */
const RULE = /^[-+= ]+$/;
const FOOTER =
  /^\(?\d+ (?:rows?|rader|records?)\b|^(?:total|sum|completion time|export|合计|总计|共)/i;
/** What Excel makes of a long number when it saves as text: its last digits are gone. */
const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/;

const TITLES = { code: "title-rows", cause: "Rows above the header left out" };
const NO_TEXT = { code: "empty-rows", cause: "Rows left out, as they have no text" };
const SHORT = { code: "short-rows", cause: "Rows with fewer cells than the header" };
const UNSURE_HEADER = {
  code: "unsure-header",
  cause: "Tables whose header has no familiar name, and may be a note (--no-header)",
};
const GUESSED_TEXT = {
  code: "guessed-text",
  cause: "Tables whose text columns were chosen by their content (--text-column)",
};
const NO_HEADER = { code: "no-header", cause: "Tables read as having no header (--header)" };

type File = TextFile | ByteFile;

/** A table whose first rows have been read. */
export interface Table {
  /** Missing if the first row is a note. */
  header?: Row;
  titles: number;
  names: string[];
  /** The first rows below the header. */
  sample: Row[];
  rest: AsyncGenerator<Row[]>;
}

export async function startTable(
  rest: AsyncGenerator<Row[]>,
  { header: hasHeader }: FormatOptions,
): Promise<Table> {
  let rows: Row[] = [];
  for (let size = 0; rows.length < SAMPLE_ROWS + 30 && size < SAMPLE_CHARACTERS;) {
    const { done, value } = await rest.next();
    if (done) break;
    rows = rows.concat(value);
    for (const { cells } of value) for (const cell of cells) size += cell.length;
  }
  const at = hasHeader === false ? -1 : Math.max(findHeader(rows), hasHeader ? 0 : -1);
  const header = rows[at] as Row | undefined;
  const sample = rows.slice(at + 1);
  const widest = sample.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  // A header's empty last cell names a column only if there is something below it.
  const width = header ? Math.max(widthOf(header), Math.min(header.cells.length, widest)) : widest;
  return {
    header,
    titles: Math.max(at, 0),
    names: columnNames(header?.cells ?? [], width),
    sample,
    rest,
  };
}

export function proposal({ names, sample }: Table): Columns {
  return proposeColumns(names, sample.slice(0, SAMPLE_ROWS));
}

function columnsOf(file: File, table: Table, options: FormatOptions): Columns {
  const { names, header } = table;
  const given = options.columns ?? {};
  const find = (wanted: string): string => {
    const name =
      names.find((each) => each === wanted) ??
      names.find((each) => plainName(each) === plainName(wanted)) ??
      names[Number(wanted) - 1];
    if (name) return name;
    // An unfamiliar header may be a note.
    const known = header && rolesIn(header) > 0 ? `: ${names.join(", ")}` : ` 1 to ${names.length}`;
    throw file.error("no-column", `There is no column "${wanted}". Its columns are${known}.`);
  };
  if (!given.text && isMentionTable(names)) {
    throw file.error("bad-file", "This is a table of mentions, which lacks the notes' text.");
  }
  const proposed = proposal(table);
  const text = given.text?.map(find);
  const one = (role: "id" | "patient" | "date"): string | undefined => {
    const wanted = given[role];
    if (wanted !== undefined) return wanted === "" ? undefined : find(wanted);
    return text?.includes(proposed[role]!) ? undefined : proposed[role];
  };
  const keys = { id: one("id"), patient: one("patient"), date: one("date") };
  return {
    text: text ?? proposed.text.filter((name) => !Object.values(keys).includes(name)),
    ...keys,
  };
}

/** The metadata key of each column that is kept as metadata. */
function keysOf(names: string[], { text, id, patient, date }: Columns): [number, string][] {
  return names.flatMap((name, i): [number, string][] => {
    if (name === patient) return [[i, "patient"]];
    if (name === date) return [[i, "date"]];
    if (name === id || text.includes(name)) return [];
    return [[i, roleOf(name) === name ? `${name} (${i + 1})` : name]];
  });
}

/** A note for each row. `source` starts the ids that are made from a row's position. */
export async function* tableNotes(
  file: File,
  table: Table,
  options: FormatOptions,
  source: string,
): AsyncGenerator<Note> {
  const { header, names, sample, titles, rest } = table;
  if (sample.length === 0 && !header) return;
  const columns = columnsOf(file, table, options);
  options.offerColumns?.({ names, columns, header: header !== undefined });
  if (columns.text.length === 0 && sample.length > 0) {
    throw file.error("no-column", "No column seems to hold text. Choose one (--text-column).");
  }
  report(file, options, TITLES, titles);
  if (options.header === undefined && !(header && rolesIn(header) > 0)) {
    report(file, options, header ? UNSURE_HEADER : NO_HEADER);
  }
  const texts = columns.text.map((name) => names.indexOf(name));
  if (!options.columns?.text && columns.text.some((name) => roleOf(name) !== "text")) {
    report(file, options, GUESSED_TEXT, 1, `column ${texts.map((i) => i + 1).join(", ")}`);
  }
  const idAt = names.indexOf(columns.id!);
  const keys = keysOf(names, columns);
  const textOf = (cells: string[]): string => {
    const filled = texts.filter((i) => cells[i]?.trim() && !MISSING.test(cells[i]));
    const section = (i: number): string => (header ? `${names[i]}: ${cells[i]}` : cells[i]);
    return filled.map((i) => (texts.length === 1 ? cells[i] : section(i))).join("\n");
  };

  let position = 0;
  function* notesIn(rows: Row[]): Generator<Note> {
    for (const row of rows) {
      const { cells, line } = row;
      if (header?.cells.every((name, i) => name.trim() === (cells[i] ?? "").trim())) continue;
      if (header && widthOf(row) > names.length) {
        const cause =
          "The row has more cells than the header. Quote a cell that holds the separator.";
        throw file.error("bad-file", cause, line);
      }
      if (cells.every((cell) => RULE.test(cell))) continue;
      const first = cells[0].trim();
      const isProse = (wordsIn(first) > 1 && /\p{L}/u.test(first)) || /\p{L}[.:。]$/u.test(first);
      if (cells.length < names.length && !texts.includes(0) && isProse && !FOOTER.test(first)) {
        const cause =
          "The row seems to go on from the text above it. Quote a cell that holds a line break.";
        throw file.error("bad-file", cause, line);
      }
      const text = textOf(cells);
      if (text === "") {
        report(file, options, NO_TEXT, 1, `line ${line}`);
        continue;
      }
      if (cells.length < names.length) report(file, options, SHORT, 1, `line ${line}`);
      checkNoteLength(file, text.length, line);
      const value = (i: number): string => cells[i]?.trim().replace(MISSING, "") ?? "";
      const keyAt = (i: number): string => {
        // Excel's way to keep leading zeros, and pandas' way to write a whole number.
        if (!ROUNDED.test(value(i))) return value(i).replace(/^="(.*)"$|^(\d+)\.0$/, "$1$2");
        const cause = `A spreadsheet has rounded the number in column ${i + 1}, as in 1.95E+11, so different ones look the same. Export it again with that column as text.`;
        throw file.error("bad-file", cause, line);
      };
      const meta = keys
        .map(([i, key]) => [key, key === "patient" ? keyAt(i) : value(i)])
        .filter(([, each]) => each !== "");
      position++;
      const id = keyAt(idAt) || `${source}:${position}`;
      yield meta.length > 0 ? { id, text, meta: Object.fromEntries(meta) } : { id, text };
    }
  }
  yield* notesIn(sample);
  for await (const rows of rest) yield* notesIn(rows);
}
