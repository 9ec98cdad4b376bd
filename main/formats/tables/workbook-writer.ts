import { zipBytes, type ZipPiece } from "../zip-writer.ts";
import type { Cell } from "./mentions.ts";

/** Excel's own limits. */
const SHEET_ROWS = 1_048_576;
const CELL_CHARACTERS = 32_767;
/** A longer string of so many joins outgrows the processor's cache, and takes twice the time. */
const PIECE_CHARACTERS = 1 << 13;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const SHEET_START = `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="14" defaultRowHeight="15"/><sheetData>`;
const SHEET_END = "</sheetData></worksheet>";
/** The second style is a typed apostrophe's: the cell stays text when it is edited. */
const STYLES = `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf quotePrefix="1"/></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

// oxlint-disable-next-line no-control-regex
const SPECIAL = /[&<>\0-\x08\x0b-\x1f\ufffe\uffff\p{Cs}]|_(?=x[\da-fA-F]{4}_)/gu;
const NEEDS_CARE = new RegExp(`^[\\s=+\\-@]|\\s$|[\\t\\n]|${SPECIAL.source}`, "u");
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

function escaped(character: string): string {
  const code = character.charCodeAt(0).toString(16).toUpperCase();
  return ENTITIES[character] ?? `_x${code.padStart(4, "0")}_`;
}

/** Text is an inline string, which no spreadsheet takes for a formula. */
function cellXml(cell: Cell): string {
  if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
  if (cell === "") return "<c/>";
  if (cell.length <= CELL_CHARACTERS && !NEEDS_CARE.test(cell)) {
    return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  }
  const text = cell.slice(0, CELL_CHARACTERS).replace(SPECIAL, escaped);
  const style = /^\s*[=+\-@]/.test(cell) ? ' s="1"' : "";
  return `<c${style} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

/** Makes the XML of one row after another. Most cells repeat the one above, and reuse its XML. */
function rowWriter(): (cells: Cell[], number: number) => string {
  const above: Cell[] = [];
  const made: string[] = [];
  return (cells, number) => {
    let xml = `<row r="${number}">`;
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] !== above[i]) made[i] = cellXml((above[i] = cells[i]));
      xml += made[i];
    }
    return `${xml}</row>`;
  };
}

function relationships(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, target], i) =>
      `<Relationship Id="rId${i + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

/** All parts but the sheets. */
function frame(title: string, sheets: string[]): Record<string, string> {
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}" ContentType="${TYPE}.${type}+xml"/>`;
  const listed = sheets.map(
    (_, i) =>
      `<sheet name="${title}${i > 0 ? ` ${i + 1}` : ""}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`,
  );
  return {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${override("workbook.xml", "sheet.main")}${override("styles.xml", "styles")}${sheets.map((sheet) => override(sheet, "worksheet")).join("")}</Types>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map((sheet): [string, string] => ["worksheet", sheet]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": STYLES,
  };
}

async function* partsOf(title: string, batches: AsyncIterable<Cell[][]>): AsyncGenerator<ZipPiece> {
  const rowXml = rowWriter();
  const sheets: string[] = [];
  let header: Cell[] | undefined;
  let [xml, rows] = ["", 0];
  const piece = (final: boolean): ZipPiece => {
    const text = final ? xml + SHEET_END : xml;
    xml = "";
    return { name: `xl/${sheets.at(-1)}`, text, final };
  };
  for await (const batch of batches) {
    for (const cells of batch) {
      if (!header || rows === SHEET_ROWS) {
        if (header) yield piece(true);
        sheets.push(`worksheets/sheet${sheets.length + 1}.xml`);
        [xml, rows] = header ? [SHEET_START + rowXml(header, 1), 1] : [SHEET_START, 0];
        header ??= cells;
      }
      xml += rowXml(cells, ++rows);
      if (xml.length >= PIECE_CHARACTERS) yield piece(false);
    }
  }
  if (header) yield piece(true);
  for (const [name, content] of Object.entries(frame(title, sheets))) {
    yield { name, text: DECLARATION + content, final: true };
  }
}

/** Streams an XLSX file. The first row is the header, and opens each further sheet too. */
export function workbookBytes(
  title: string,
  batches: AsyncIterable<Cell[][]>,
): AsyncGenerator<Uint8Array> {
  return zipBytes(partsOf(title, batches));
}
