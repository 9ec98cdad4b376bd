import { isUnspaced } from "../text/characters.ts";
import { isTag, OUTSIDE } from "../text/tag-schemes.ts";
import type { TextFile } from "./text-file.ts";

export const DOCUMENT_MARK = "-DOCSTART-";
const HEADER = /^(?:tokens?|words?)$/i;
const MOST_HEADER_LINES = 30;

/** What the head of a CoNLL file says about all of it. */
export interface Layout {
  /** How many lines a header takes up, with any title above it. */
  headerLines: number;
  /** 0 where no line ends in a tag. */
  columns: number;
  /** 1 where the first column numbers the tokens. */
  tokenColumn: number;
  documentMarks: boolean;
  unspaced: boolean;
  /** Whether the head could hardly be anything but CoNLL. */
  plain: boolean;
  /** Whether the last two columns are one task's gold and predicted tags, not chunks and entities. */
  paired: boolean;
}

/** Tabs part the fields where there are any, so that a token or a category may hold a space. */
export function fieldsOf(line: string): string[] {
  const fields = line.includes("\t")
    ? line.split("\t").map((field) => field.trim())
    : line.split(" ");
  return fields.includes("") ? fields.filter((field) => field !== "") : fields;
}

/** The field as a tag with a capital prefix, if it is one. */
export function asTag(field: string | undefined): string | undefined {
  if (field === undefined || field === OUTSIDE || isTag(field)) return field;
  const capitalised = field[0].toUpperCase() + field.slice(1);
  return isTag(capitalised) ? capitalised : undefined;
}

function categoriesIn(rows: string[][], column: number): Set<string> {
  const tags = rows.map((row) => asTag(row.at(column)) ?? OUTSIDE);
  return new Set(tags.filter((tag) => tag !== OUTSIDE).map((tag) => tag.slice(2)));
}

function isPaired(rows: string[][]): boolean {
  if (!rows.every((row) => asTag(row.at(-2)))) return false;
  const gold = categoriesIn(rows, -2);
  const predicted = categoriesIn(rows, -1);
  return gold.size > 0 && (predicted.size === 0 || !gold.isDisjointFrom(predicted));
}

function headerLinesIn(rows: string[][]): number {
  const firstToken = rows.findIndex((row) => row.length > 1 && asTag(row.at(-1)));
  if (firstToken < 0 || firstToken > MOST_HEADER_LINES) return 0;
  const isHeader = (row: string[]): boolean =>
    row.length === rows[firstToken].length && row.some((field) => HEADER.test(field));
  return 1 + rows.slice(0, firstToken).findLastIndex(isHeader);
}

export function layoutOf(file: TextFile): Layout {
  const head = file.headLines().map(fieldsOf);
  const headerLines = headerLinesIn(head);
  const all = head.slice(headerLines);
  const marks = all.filter((row) => row[0]?.startsWith(DOCUMENT_MARK));
  const lines = all.filter(
    (row) => row[0] && !row[0].startsWith(DOCUMENT_MARK) && row[0][0] !== "#",
  );
  const tagged = lines.filter((row) => row.length > 1 && asTag(row.at(-1)));
  const rows = [...Map.groupBy(tagged, (row) => row.length).values()].reduce(
    (most, group) => (group.length > most.length ? group : most),
    [],
  );
  const columns = rows[0]?.length ?? 0;
  const numbered =
    columns > 2 &&
    rows.length > 1 &&
    rows.every(([n], i) => n === "0" || n === "1" || (i > 0 && +n === +rows[i - 1][0] + 1)) &&
    rows.some(([n]) => n === "2");
  const tokenColumn = numbered ? 1 : 0;
  // "Hepatitis B", "Blood group O" and "Prov S-kalium" end in tags too, but are no file of them.
  const outside = rows.filter((row) => asTag(row.at(-1)) === OUTSIDE).length;
  const named = rows.some((row) => /^[BI][-_]/.test(row.at(-1)!) || /^[BI][-_]/.test(row.at(-2)!));
  const telling = marks.length > 0 || outside >= 5 || (outside > 0 && named);
  return {
    headerLines,
    columns,
    tokenColumn,
    documentMarks: marks.length > 0,
    unspaced: isUnspaced(rows.map((row) => row[tokenColumn]).join("")),
    plain: telling && rows.length >= 0.75 * lines.length,
    paired: columns > tokenColumn + 2 && isPaired(rows),
  };
}
