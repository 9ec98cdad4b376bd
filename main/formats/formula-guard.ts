// A spreadsheet takes a cell with a leading apostrophe as text. One that has apostrophes already
// gets another, which csv-stringify's own escaping omits, so that reading can take one off.
const FORMULA = /^'*[\s=+\-@＝＋－＠]/;

/** A line break becomes a space. */
export function escaped(text: string): string {
  const cell = text.replace(/[\r\n]+/g, " ");
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unescaped(cell = ""): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Excel reads UTF-8 only after this. */
export const UTF8_MARK = "\ufeff";

/** Excel may part the cells at another separator than ours, and then ignores the quotation marks. */
function field(cell: string | number): string {
  if (typeof cell === "number" || !/^[\s'=+\-@＝＋－＠]|[",;\t\r\n]/.test(cell))
    return String(cell);
  const safe = escaped(cell).replace(/([,;\t])(?= *"*[=+\-@])/g, "$1'");
  return `"${safe.replaceAll('"', '""')}"`;
}

/** Lines of a table that is for a spreadsheet to open, and is not read back. */
export function guardedLines(rows: (readonly (string | number)[])[], delimiter: string): string {
  return rows.map((row) => `${row.map(field).join(delimiter)}\r\n`).join("");
}
