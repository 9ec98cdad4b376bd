import { stripVTControlCharacters } from "node:util";

let status = false;

/** A name from a file must not be able to move the cursor or break the line. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/\p{Cc}+/gu, " ");
}

/** Writes a result, and waits until it is taken, so that a slow reader slows the work. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** Columns of text; those from `firstNumeric` on are aligned to the right. */
export function printTable(rows: (string | number)[][], firstNumeric = Infinity): Promise<void> {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell))));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  const pad = (cell: string, i: number): string =>
    i < firstNumeric ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return print(cells.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join(""));
}

export function clearStatus(): void {
  if (status) process.stderr.write("\r\u001b[K");
  status = false;
}

/** One line for the user, on standard error. */
export function tell(line: string): void {
  clearStatus();
  process.stderr.write(`${plain(line)}\n`);
}

/** A line that the next one replaces, on a terminal. */
export function showStatus(line: string): void {
  if (!process.stderr.isTTY) return tell(line);
  process.stderr.write(`\r\u001b[K${line}`);
  status = true;
}
