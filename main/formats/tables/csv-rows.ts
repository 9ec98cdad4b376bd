import { CsvError, Parser, type Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { DELIMITERS, UNCLOSED_QUOTE, type Row } from "../delimited.ts";
import { LIMITS } from "../limits.ts";
import type { TextFile } from "../text-file.ts";
import { findHeader, rolesIn, widthOf } from "./columns.ts";

/** For a table of one column, whose commas are text. */
const NO_DELIMITER = "\u001f";
const SAMPLE_ROWS = 40;
/** Excel's way to name the separator, on a line of its own. */
const NAMED_DELIMITER = /^"?sep=(.)"?[\r\n]/i;
const LINE_BREAKS = /\r\n?|\n/g;

const SYNTAX: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

function isFilled(cells: string[]): boolean {
  return cells.some((cell) => cell.trim() !== "");
}

function sampleOf(file: TextFile, syntax: Options): Row[] {
  const rows: Row[] = [];
  const keep = (cells: string[]): null => {
    if (isFilled(cells)) rows.push({ line: 0, cells });
    return null;
  };
  try {
    parse(file.head, { ...SYNTAX, ...syntax, to_line: 2000, on_record: keep });
  } catch {
    // The head may end inside a quoted cell. A real fault is met again when the file is read.
  }
  return rows.slice(0, SAMPLE_ROWS);
}

/** How well a delimiter parts the first rows: familiar names count most, then even rows. */
function fitOf(rows: Row[]): number {
  const at = findHeader(rows);
  const { length: width } = rows[Math.max(at, 0)]?.cells ?? [];
  const body = rows.slice(at + 1);
  const even = body.filter(({ cells }) => cells.length === width).length / (body.length || 1);
  const roles = at < 0 ? 0 : rolesIn(rows[at]);
  // Quotation marks that were not taken as such mean that the cells were cut in the wrong places.
  const stray = body.filter(({ cells }) => cells.some((cell) => cell.includes('"'))).length;
  const parts = width > 1 && (roles > 0 || even > 0.7);
  return 4 * roles + (parts ? 1 + even + Number(at >= 0) : 0) - stray / (body.length * 2 || 1);
}

function syntaxOf(file: TextFile): Options {
  const named = NAMED_DELIMITER.exec(file.head)?.[1];
  const candidates = (named ? [named] : [NO_DELIMITER, ...DELIMITERS]).map((delimiter) => {
    const rows = sampleOf(file, { delimiter });
    return { delimiter, rows, fit: fitOf(rows) };
  });
  const { delimiter, rows } = candidates.reduce((best, each) =>
    each.fit > best.fit ? each : best,
  );
  const header = rows[findHeader(rows)];
  // Typed by hand, with a space after each comma that is no part of the cell.
  const ltrim = delimiter !== "\t" && !!header && widthOf(header) > 1 && header.cells[1][0] === " ";
  return { delimiter, ltrim, from_line: named ? 2 : 1 };
}

/** A relaxed parser reads on from an opening quote to any later one, and would join the rows. */
function joinsRows(cell: string, raw: string): boolean {
  return cell[0] === '"' && /[\r\n]/.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`);
}

/** The rows that hold anything, many at a time, with their cells exactly as given. */
export async function* csvRows(file: TextFile): AsyncGenerator<Row[]> {
  const syntax = syntaxOf(file);
  let rows: Row[] = [];
  let line = Number(syntax.from_line);
  const keep = ({ record: cells, raw }: { record: string[]; raw: string }): null => {
    if (cells.some((cell) => joinsRows(cell, raw)))
      throw file.error("bad-file", UNCLOSED_QUOTE, line);
    if (cells.length > LIMITS.columns) {
      throw file.error("too-large", `A table may have ${LIMITS.columns} columns at most.`, line);
    }
    if (isFilled(cells)) rows.push({ line, cells });
    line++;
    for (const cell of cells) line += cell.match(LINE_BREAKS)?.length ?? 0;
    unparted = 0;
    return null;
  };
  let unparted = 0;
  const parser = new Parser({ ...SYNTAX, ...syntax, raw: true, on_record: keep as never });
  parser.on("error", () => {}).resume();
  const feed = (text?: string): Promise<void> =>
    new Promise((resolve, reject) => {
      const done = (error?: Error | null): void => {
        // The library's message quotes the cell, so it is not passed on.
        if (error instanceof CsvError) reject(file.error("bad-file", UNCLOSED_QUOTE, line));
        else if (error) reject(error);
        else resolve();
      };
      if (text === undefined) parser.end(done);
      else parser.write(text, done);
    });

  let [waiting, inQuotes] = ["", false];
  for await (const chunk of file.chunks()) {
    if ((unparted += chunk.length) > LIMITS.noteCharacters + 2 * chunk.length) {
      throw file.tooLarge("A row", LIMITS.noteCharacters, line);
    }
    // What cannot end the row waits, so that a row past the limit is refused without being parsed.
    const [hasBreak, hasQuote] = [/[\r\n]/.test(chunk), chunk.includes('"')];
    waiting += chunk;
    if (!hasQuote && (inQuotes || !hasBreak)) continue;
    const before = unparted;
    await feed(waiting);
    // The parser looks a few bytes past a line break before it ends a row.
    [waiting, inQuotes] = ["", !hasQuote && unparted === before && /[\r\n].{9}/s.test(chunk)];
    yield rows;
    rows = [];
  }
  await feed(waiting);
  await feed();
  yield rows;
}
