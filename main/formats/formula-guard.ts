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
