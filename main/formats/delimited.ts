import { CsvError, parse, type Info } from "csv-parse/sync";
import { plainName } from "./column-names.ts";
import { LIMITS } from "./limits.ts";
import type { TextFile } from "./text-file.ts";

export const DELIMITERS = ["\t", ";", ",", "|"];
export const UNCLOSED_QUOTE = "A cell opens with a quotation mark that is never closed.";
/** How far down a header is looked for, below titles and empty rows. */
export const HEADER_ROWS = 30;

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  delimiter: string;
  /** Without the empty ones, and with their cells trimmed. */
  rows: Row[];
}

/** Adds to `rows`, so that after a failure they tell how far the text was sound. */
function rowsOf(text: string, delimiter: string, rows: Row[] = []): Row[] {
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // With tabs, trimming would swallow the delimiters of empty cells.
    ltrim: delimiter !== "\t",
    on_record(record: string[], { lines }: Info) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

function sample(file: TextFile, delimiter: string): Row[] {
  // Line by line, so that a quote cut off by the end of the head spoils only its own row.
  return file
    .headLines()
    .slice(0, HEADER_ROWS)
    .flatMap((line) => {
      try {
        return rowsOf(line, delimiter);
      } catch {
        return [];
      }
    });
}

/**
 * A table as spreadsheets and people save it. The delimiter is the one under which some row is
 * the header, else the first that parts most rows.
 */
export async function readTable(
  file: TextFile,
  isHeader: (cells: string[]) => boolean,
): Promise<Table> {
  const samples = DELIMITERS.map((delimiter) => ({ delimiter, rows: sample(file, delimiter) }));
  const { delimiter } =
    samples.find(({ rows }) => rows.some(({ cells }) => cells.length > 1 && isHeader(cells))) ??
    samples.find(
      ({ rows }) => rows.filter(({ cells }) => cells[1] !== undefined).length > rows.length * 0.75,
    ) ??
    samples[0];
  const text = await file.text("A table", LIMITS.tableCharacters);
  const rows: Row[] = [];
  try {
    return { delimiter, rows: rowsOf(text, delimiter, rows) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The library's message quotes the cell, so it is not passed on.
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw file.error("bad-file", UNCLOSED_QUOTE, line);
  }
}

/** The index of the column with the first of these names, whatever its case and spacing, or -1. */
export function columnNamed(header: string[], names: string[]): number {
  const plain = header.map(plainName);
  return names.map((name) => plain.indexOf(name)).find((index) => index >= 0) ?? -1;
}

export function headerIndex(rows: Row[], isHeader: (cells: string[]) => boolean): number {
  return rows.slice(0, HEADER_ROWS).findIndex(({ cells }) => isHeader(cells));
}
