import type { Concept } from "../../terms/taxonomy.ts";
import { columnNamed, headerIndex, readTable, type Row } from "../delimited.ts";
import { LIMITS } from "../limits.ts";
import type { TextFile } from "../text-file.ts";

const CODE = ["code", "kod", "atccode", "atckod", "atc", "treenumber", "编码", "conceptid", "id"];
const PARENT = ["parentcode", "parent", "parents", "parentid", "överordnadkod", "上级编码"];
const NAME = [
  "title",
  "titel",
  "name",
  "namn",
  "atcname",
  "term",
  "label",
  "display",
  "kodtext",
  "名称",
  "description",
  "text",
];
const SUBSTANCES = "activesubstances";
const SYNONYM = ["synonym", "synonyms", "synonymer", "alternativtitel", "latin", SUBSTANCES];
const CODE_LIKE = /^(?=.{1,100}$)(?:(?=.*\d)[\w.†*–-]+|[A-Z]{1,5})$/;
const LONGEST_CODE = 100;

export interface CodeTable {
  concepts: Concept[];
  /** Without a column of parents, the codes themselves give the tree. */
  hasParents: boolean;
}

interface Columns {
  code: number;
  name: number;
  parent: number;
  synonyms: number[];
  /** Products share their ATC code, so it is their substances that name it. */
  substances?: number;
}

function isHeader(cells: string[]): boolean {
  return columnNamed(cells, CODE) >= 0 && columnNamed(cells, NAME) >= 0;
}

function namedColumns(header: string[]): Columns {
  return {
    code: columnNamed(header, CODE),
    name: columnNamed(header, NAME),
    parent: columnNamed(header, PARENT),
    substances: columnNamed(header, [SUBSTANCES]),
    synonyms: SYNONYM.map((name) => columnNamed(header, [name])).filter((index) => index >= 0),
  };
}

/** With no header: the first column of codes, one of codes from that one, and the first of words. */
function guessedColumns(rows: Row[]): Columns | undefined {
  const share = (column: number, test: (cell: string) => boolean): number =>
    rows.filter(({ cells }) => test(cells[column] ?? "")).length / rows.length;
  const all = [0, 1, 2, 3, 4];
  const code = all.find((column) => share(column, (cell) => CODE_LIKE.test(cell)) >= 0.75);
  if (code === undefined) return undefined;
  const codes = new Set(rows.map(({ cells }) => cells[code]).filter(Boolean));
  const others = all.filter((column) => column !== code);
  const parent = others.find((column) => share(column, (cell) => codes.has(cell)) >= 0.5) ?? -1;
  const name = others.find(
    (column) => column !== parent && share(column, (cell) => /\p{L}{2}/u.test(cell)) > 0.5,
  );
  return name === undefined ? undefined : { code, name, parent, synonyms: [] };
}

function several(cell = ""): string[] {
  return cell
    .split(/[;|]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

function tableOf(file: TextFile, rows: Row[]): CodeTable {
  const at = headerIndex(rows, isHeader);
  // A row with a single cell is a title or a footnote.
  const body = rows.slice(at + 1).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const columns = at < 0 ? guessedColumns(body) : namedColumns(rows[at].cells);
  if (!columns) {
    const cause =
      'This is not a taxonomy: MeSH, SNOMED CT RF2, or a table with the columns "code", "title" and, if the codes do not show the tree, "parent".';
    throw file.error("unknown-format", cause);
  }
  const concepts = body.map(({ cells, line }): Concept => {
    const code = cells[columns.code];
    const name = cells[columns.name] ?? "";
    if (!code || code.length > LONGEST_CODE) {
      const cause = `Each entry needs a code, of ${LONGEST_CODE} characters at most.`;
      throw file.error("bad-file", cause, line || undefined);
    }
    const terms = [name, ...columns.synonyms.flatMap((column) => several(cells[column]))];
    return {
      code,
      name: several(cells[columns.substances ?? -1]).join(", ") || name,
      terms: terms.filter(Boolean),
      parents: several(cells[columns.parent]),
    };
  });
  return { concepts, hasParents: columns.parent >= 0 };
}

async function jsonRows(file: TextFile): Promise<Row[]> {
  const text = await file.text("A table", LIMITS.tableCharacters);
  let records: Record<string, unknown>[];
  try {
    records = JSON.parse(text);
  } catch {
    throw file.error("bad-file", "This is not valid JSON.");
  }
  const known = [...CODE, ...PARENT, ...NAME, ...SYNONYM];
  const keys = [...new Set(records.flatMap((record) => Object.keys(record ?? {})))].filter(
    (key) => columnNamed([key], known) === 0,
  );
  const cellOf = (value: unknown): string =>
    [value]
      .flat()
      .filter((part) => typeof part !== "object")
      .join("|")
      .trim();
  const cells = records.map((record) => keys.map((key) => cellOf(record?.[key])));
  return [keys, ...cells].map((row) => ({ line: 0, cells: row }));
}

/** A delimited table, or a JSON list of objects, with a code and a name for each concept. */
export async function readCodeTable(file: TextFile): Promise<CodeTable> {
  const isJson = /^\s*\[\s*\{/.test(file.head);
  return tableOf(file, isJson ? await jsonRows(file) : (await readTable(file, isHeader)).rows);
}
