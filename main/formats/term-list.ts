import { stringify } from "csv-stringify/sync";
import { foldCase } from "../terms/folding.ts";
import type { Term } from "../text/note.ts";
import { columnNamed, headerIndex, readTable, type Row } from "./delimited.ts";
import { escaped, unescaped } from "./formula-guard.ts";
import { extensionOf } from "./inputs.ts";
import { writeWhole, type OutputOptions } from "./output-file.ts";
import { withTextFile, type DecodeOptions, type TextFile } from "./text-file.ts";

const TERM = ["term", "terms", "termer", "术语"];
const LABEL = ["label", "labels", "category", "kategori", "etikett", "类别", "标签"];

function isHeader(cells: string[]): boolean {
  return columnNamed(cells, TERM) >= 0 && columnNamed(cells, LABEL) >= 0;
}

/** Two columns without a header are term and label, if the first row's label is used again. */
function isBareList(rows: Row[]): boolean {
  const label = rows[0]?.cells[1];
  return (
    rows.every(({ cells }) => cells[1] && !cells.slice(2).some(Boolean)) &&
    rows.some(({ cells }, i) => i > 0 && cells[1] === label)
  );
}

/** "Drug" and "drug" in one list are one category, under its commoner spelling. */
function unifySpelling(terms: Term[]): Term[] {
  const counts = new Map<string, number>();
  for (const { category } of terms) counts.set(category, (counts.get(category) ?? 0) + 1);
  const names = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const alike = Map.groupBy(names, foldCase);
  const usual = new Map(names.map((name) => [name, alike.get(foldCase(name))![0]]));
  return terms.map(({ term, category }) => ({ term, category: usual.get(category)! }));
}

async function termsOf(file: TextFile): Promise<Term[]> {
  const { rows, delimiter } = await readTable(file, isHeader);
  const at = headerIndex(rows, isHeader);
  if (at < 0 && !isBareList(rows)) {
    throw file.error("bad-file", 'A term list needs a header with the columns "term" and "label".');
  }
  const header = at < 0 ? ["term", "label"] : rows[at].cells;
  const termAt = columnNamed(header, TERM);
  const labelAt = columnNamed(header, LABEL);
  const terms: Term[] = [];
  for (const { cells, line } of rows.slice(at + 1)) {
    const term = unescaped(cells[termAt]);
    const category = unescaped(cells[labelAt]);
    const isRepeatedHeader = term === header[termAt] && category === header[labelAt];
    if (isRepeatedHeader || (!term && !category)) continue;
    let fault;
    if (!term || !category) fault = `The row has no ${term ? "label" : "term"}.`;
    else if (cells.slice(header.length).some(Boolean)) {
      fault = "The row has more cells than the header. Quote a term that holds the separator.";
    } else if (/[\r\n]/.test(term) && term.includes(delimiter)) {
      fault = "A quotation mark above this line joins several rows into one term.";
    }
    if (fault) throw file.error("bad-file", fault, line);
    terms.push({ term, category });
  }
  if (terms.length === 0) throw file.error("bad-file", "The list has no terms.");
  return unifySpelling(terms);
}

/** A table with the columns term and label, parted by tabs, semicolons, commas or bars. */
export function readTerms(path: string, options: DecodeOptions = {}): Promise<Term[]> {
  return withTextFile(path, options, termsOf);
}

/** With commas if the name ends in .csv, else with tabs. */
export function writeTerms(
  path: string,
  terms: readonly Term[],
  options: OutputOptions = {},
): Promise<void> {
  const rows = terms.map(({ term, category }) => [escaped(term), escaped(category)]);
  const text = stringify([["term", "label"], ...rows], {
    delimiter: extensionOf(path) === "csv" ? "," : "\t",
    // Excel reads UTF-8 only after this mark, and may part cells at another separator than ours.
    bom: true,
    quoted_match: /[,;\t]/,
  });
  return writeWhole(path, [text], options);
}
