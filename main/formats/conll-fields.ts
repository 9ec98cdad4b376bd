import { isTag, OUTSIDE } from "../text/tag-schemes.ts";

/** How the lines of a CoNLL file are cut into fields. */
export interface Parting {
  /** Tabs, or spaces where a line has none, unless this is given. */
  separator?: string;
  /** How many fields a token's line has, once that is known. */
  columns?: number;
}

/** No token is so long, and the patterns for quotes would be slow on such a line. */
const LONGEST_QUOTED = 2000;
const QUOTED = /^"(?:[^"]|"")+"$/;

/** The field as a tag with a capital prefix, if it is one. */
export function asTag(field: string | undefined): string | undefined {
  if (!field) return undefined;
  if (field === OUTSIDE || isTag(field)) return field;
  const capitalised = field[0].toUpperCase() + field.slice(1);
  return isTag(capitalised) ? capitalised : undefined;
}

function hasQuotes(line: string): boolean {
  return line.length <= LONGEST_QUOTED && line.includes('"');
}

function unquoted(field: string): string {
  return QUOTED.test(field) ? field.slice(1, -1).replaceAll('""', '"') : field;
}

/** Tabs part the fields where there are any, so that a token or a category may hold a space. */
function spaced(line: string): string[] {
  let fields = line.includes("\t")
    ? line.split("\t").map((field) => field.trim())
    : line.split(" ");
  if (fields.includes("")) fields = fields.filter((field) => field !== "");
  if (!hasQuotes(line)) return fields;
  if (fields.every((field) => field === '""')) return [];
  // A spreadsheet quotes every cell, or only those that need it. Any other mark is the token's own.
  const quotesAll = QUOTED.test(fields.at(-1)!) || (QUOTED.test(fields[0]) && fields.length === 1);
  return fields.map((field) =>
    quotesAll || /^".*[",;].*"$/.test(field) ? unquoted(field) : field,
  );
}

/** A CSV parser would take the token `"` for the start of a cell, and read on for many lines. */
function separated(line: string, separator: string, columns = 0): string[] {
  const cell = new RegExp(` *"(?:[^"]|"")*" *(?=[${separator}]|$)|[^${separator}]*`, "y");
  const cells = hasQuotes(line) ? [] : line.split(separator);
  for (let at = cells.length > 0 ? Infinity : 0; at <= line.length; at = cell.lastIndex + 1) {
    cell.lastIndex = at;
    cells.push(cell.exec(line)![0]);
  }
  const fields = cells.map((each) => (each.trim() === '""' ? "" : unquoted(each.trim())));
  while (fields.at(-1) === "") fields.pop();
  // Where a token and a tag are all, an unquoted separator can only be part of the token.
  const isSplitToken = columns === 2 && fields.length > 2 && asTag(fields.at(-1));
  return isSplitToken ? [fields.slice(0, -1).join(separator), fields.at(-1)!] : fields;
}

export function fieldsOf(line: string, { separator, columns }: Parting): string[] {
  return separator ? separated(line, separator, columns) : spaced(line);
}
