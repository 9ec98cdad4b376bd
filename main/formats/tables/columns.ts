import { namesFor, plainName, roleOf } from "../column-names.ts";
import { readDate } from "../dates.ts";
import { HEADER_ROWS, type Row } from "../delimited.ts";
import type { Columns } from "../format.ts";

/** A column with a cell of so many words is free text. */
const PROSE_WORDS = 5;
const DATA = /^[-+]?[\d.,:/ -]+$|[\r\n]|\p{L}{4}[.!]$|[。！]/u;

/** Two Han characters count as a word. */
export function wordsIn(cell: string): number {
  return cell.slice(0, 200).match(/\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+/gu)?.length ?? 0;
}

/** Up to the last cell that holds anything. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** How many of text, id, patient and date a row names. */
export function rolesIn({ cells }: Row): number {
  return new Set(cells.map(roleOf).filter(Boolean)).size;
}

function mayBeHeader(row: Row): boolean {
  const isName = (cell: string): boolean =>
    cell.length <= 80 && !DATA.test(cell.trim()) && wordsIn(cell) < PROSE_WORDS;
  return (
    rolesIn(row) > 1 ||
    row.cells.some((cell) => plainName(cell) === "text") ||
    row.cells.every(isName)
  );
}

/** The index of the header among a table's first rows, below any title, or -1 if it has none. */
export function findHeader(sample: Row[]): number {
  const rows = sample.slice(0, HEADER_ROWS);
  const widths = rows.map(widthOf);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  let best = -1;
  let bestScore = 0;
  for (const [i, row] of rows.entries()) {
    const isWide = widths[i] > usual / 2;
    const roles = rolesIn(row) + Number(row.cells.some((cell) => plainName(cell) === "text"));
    // Only familiar names make a header of a row that lies below a full one.
    const isFirstFull = widths.slice(0, i).every((width) => width < widths[i]);
    if (!mayBeHeader(row) || !((isWide && isFirstFull) || roles > 1)) continue;
    const score = roles * 1e6 + widths[i];
    if (score > bestScore) [best, bestScore] = [i, score];
  }
  return best;
}

/** A distinct name for each column, also where the header has none or the same twice. */
export function columnNames(header: string[], width: number): string[] {
  const uses = new Map<string, number>();
  return Array.from({ length: width }, (_, i) => {
    const name = header[i]?.trim().replaceAll(/\s+/g, " ") || `column ${i + 1}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return uses.get(name) === 1 ? name : `${name} (${i + 1})`;
  });
}

/** The columns that the names and the first rows suggest. */
export function proposeColumns(names: string[], rows: Row[]): Columns {
  const values = new Map(
    names.map((name, i) => [name, rows.map(({ cells }) => cells[i]?.trim() ?? "").filter(Boolean)]),
  );
  const bulks = new Map(
    names.map((name) => {
      const worded = values.get(name)!.filter((cell) => /\p{L}/u.test(cell));
      return [name, worded.reduce((sum, cell) => sum + cell.length, 0)];
    }),
  );
  const holdsDates = (name: string): boolean => {
    const cells = values.get(name)!;
    const isDate = (cell: string): boolean =>
      /\D/.test(cell) && Object.values(readDate(cell)).some(Boolean);
    return cells.length > 0 && cells.every(isDate);
  };
  const [id] = namesFor("id", names);
  const [patient] = namesFor("patient", names);
  const date =
    namesFor("date", names)[0] ??
    names.find((name) => !/birth|dob|born|föd|death|död|出生/i.test(name) && holdsDates(name));

  const free = names.filter((name) => ![id, patient, date].includes(name));
  const [longest] = free.toSorted((a, b) => bulks.get(b)! - bulks.get(a)!);
  const prose = free.filter((name) =>
    values.get(name)!.some((cell) => wordsIn(cell) >= PROSE_WORDS),
  );
  // A column called "note" or "report" may hold a number or a remark, beside the real text.
  const named = namesFor("text", free).find(
    (name) => plainName(name) === "text" || bulks.get(name)! >= bulks.get(longest)! / 2,
  );
  // Single words are more likely codes, in a table that lacks its text.
  const isWorded = names.length === 1 || values.get(longest)?.some((cell) => wordsIn(cell) > 1);
  const fallback = isWorded && bulks.get(longest) ? [longest] : [];
  return { text: named ? [named] : prose.length > 0 ? prose : fallback, id, patient, date };
}
