import { posix } from "node:path";
import { fromDayNumber } from "../dates.ts";
import type { Row } from "../delimited.ts";
import { fileError } from "../file-errors.ts";
import type { Input } from "../inputs.ts";
import { LIMITS } from "../limits.ts";
import type { Zip } from "../zip.ts";
import { SharedStrings } from "./shared-strings.ts";
import { readPart, walkPart } from "./workbook-part.ts";

/** ECMA-376 part 1, 18.8.30: the built-in number formats that show a date, Chinese ones too. */
const BUILT_IN_DATE = /^(?:1[4-7]|22|2[7-9]|3[016]|5[0-478])$/;
const BUILT_IN_TIME = /^(?:1[89]|2[01]|3[2-5]|4[5-7]|5[56])$/;
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_DAY = 2_958_465;

export interface Sheet {
  name: string;
  hidden: boolean;
  rows: () => AsyncGenerator<Row[]>;
}

type Show = (value: number) => string;

/** Fifteen digits, as Excel shows, so that 0.1 + 0.2 is 0.3. */
const plain: Show = (value) => String(Number.isInteger(value) ? value : +value.toPrecision(15));

function showOf(id: string, code: string | undefined, dayOffset: number): Show {
  const symbols = code?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "") ?? "";
  const inRange =
    (show: Show): Show =>
    (value) =>
      (value >= 0 && value < LAST_DAY ? show : plain)(value);
  if (code ? /[dy]/i.test(symbols) : BUILT_IN_DATE.test(id)) {
    return inRange((days) => fromDayNumber(days + dayOffset));
  }
  if (code ? /h/i.test(symbols) : BUILT_IN_TIME.test(id)) {
    return inRange((days) => fromDayNumber(days).slice(11) || "00:00:00");
  }
  // Record numbers keep their leading zeros only through such a format.
  if (!/^0+$/.test(symbols)) return plain;
  return (value) => plain(value).replace(/^\d+$/, (digits) => digits.padStart(symbols.length, "0"));
}

/** How each cell style shows a number. */
async function stylesOf(part: Input | undefined, dayOffset: number): Promise<Show[]> {
  const codes = new Map<string, string>();
  const styles: Show[] = [];
  let inCells = false;
  await readPart(part, {
    open(name, { numFmtId, formatCode }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode);
      else if (name === "cellXfs") inCells = true;
      else if (name === "xf" && inCells)
        styles.push(showOf(numFmtId, codes.get(numFmtId), dayOffset));
    },
    close: (name) => void (inCells &&= name !== "cellXfs"),
  });
  return styles;
}

/** The index of the column in a reference such as `AB12`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) >= 65; i++)
    column = column * 26 + reference.charCodeAt(i) - 64;
  return column - 1;
}

async function* rowsOf(part: Input, strings: SharedStrings, styles: Show[]): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let [column, width] = [-1, 0];
  const valueOf = (text: string): string | undefined => {
    if (text === "" || cell.t === "e") return "";
    if (cell.t === "s") return strings.at(Number(text));
    if (cell.t === "b") return text === "0" ? "FALSE" : "TRUE";
    const isNumber = (cell.t ?? "n") === "n" && Number.isFinite(+text) && !/^\d{16,}$/.test(text);
    return isNumber ? (styles[Number(cell.s ?? 0)] ?? plain)(+text) : text;
  };
  const walk = walkPart(part, {
    open(name, attributes) {
      if (name === "row")
        [row, column] = [{ line: Number(attributes.r) || row.line + 1, cells: [] }, -1];
      else if (name === "c")
        [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
    },
    close(name, text) {
      if (name === "c") {
        const value = valueOf(text);
        if (value === undefined || column < 0)
          throw fileError("bad-file", part.shown, "A cell is damaged.", row.line);
        if (value.trim() === "") return;
        if (column >= LIMITS.columns) {
          throw fileError(
            "too-large",
            part.shown,
            `A table may have ${LIMITS.columns} columns at most.`,
            row.line,
          );
        }
        row.cells[column] = value;
      } else if (name === "row" && row.cells.length > 0) {
        // A sheet leaves out its empty cells, so no row is shorter than another.
        width = Math.max(width, row.cells.length);
        const { line, cells } = row;
        rows.push({ line, cells: Array.from({ length: width }, (_, i) => cells[i] ?? "") });
      }
    },
  });
  try {
    while (!(await walk.next()).done) yield rows.splice(0);
  } finally {
    await walk.return(undefined);
  }
}

/** The worksheets of an XLSX file in their order, or nothing if the zip is no workbook. */
export async function sheetsOf(zip: Zip): Promise<Sheet[] | undefined> {
  const book = zip.entry("xl/workbook.xml");
  if (!book) return undefined;
  const targets = new Map<string, Input | undefined>();
  await readPart(zip.entry("xl/_rels/workbook.xml.rels"), {
    open(name, { Id, Type = "", Target = "" }) {
      if (name !== "Relationship") return;
      const kind = posix.basename(Type);
      targets.set(
        kind === "worksheet" ? Id : kind,
        zip.entry(posix.resolve("/xl", Target).slice(1)),
      );
    },
  });
  const listed: { name: string; hidden: boolean; part: Input }[] = [];
  let dayOffset = 0;
  await readPart(book, {
    open(name, attributes) {
      if (name === "workbookPr" && /^(?:1|true)$/.test(attributes.date1904))
        dayOffset = DAYS_FROM_1900_TO_1904;
      const id = Object.keys(attributes).find((key) => key.endsWith(":id"));
      const part = name === "sheet" && id && targets.get(attributes[id]);
      if (part)
        listed.push({
          name: attributes.name ?? "",
          hidden: /hidden/i.test(attributes.state),
          part,
        });
    },
  });
  const styles = await stylesOf(targets.get("styles"), dayOffset);
  const strings = new SharedStrings();
  await readPart(targets.get("sharedStrings"), {
    close(name, text) {
      if (name === "si") strings.add(text);
    },
  });
  return listed.map(({ part, ...sheet }) => ({
    ...sheet,
    rows: () => rowsOf(part, strings, styles),
  }));
}
