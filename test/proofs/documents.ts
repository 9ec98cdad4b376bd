import { strToU8, zipSync } from "fflate";
import { workbookBytes } from "../../main/formats/tables/workbook-writer.ts";
import { docxWith, odtWith, pdfWith } from "../formats/documents/made.ts";
import { input } from "./notes.ts";
import type { Room } from "./room.ts";
import { IN_NAME, IN_NOTE } from "./search.ts";

/** Not embedded, so that reading it takes a character map from the app's resources. */
const CHINESE_FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /Song /Encoding /UniGB-UCS2-H
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /Song
    /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /Song /Flags 4 >> >>] >>`;

const pageWith = (text: string): string => `BT /F1 12 Tf 50 700 Td ${text} Tj ET`;

async function* rows(): AsyncGenerator<string[][]> {
  yield [
    ["id", "text"],
    ["1", `xlsx ${IN_NOTE}`],
  ];
}

const DOCUMENTS = {
  "xlsx.xlsx": Buffer.concat(await Array.fromAsync(workbookBytes("Notes", rows()))),
  "pdf.pdf": pdfWith([pageWith(`(pdf ${IN_NOTE})`)]),
  "chinese.pdf": pdfWith([pageWith("<53D170ED>")], CHINESE_FONT),
  "docx.docx": docxWith(`<w:p><w:r><w:t>docx ${IN_NOTE}</w:t></w:r></w:p>`),
  "odt.odt": odtWith(`<text:p>odt ${IN_NOTE}</text:p>`),
  "rtf.rtf": strToU8(`{\\rtf1 rtf ${IN_NOTE}}`),
  "html.html": strToU8(`<html><p>html ${IN_NOTE}</p></html>`),
};

export const DOCUMENT_TEXTS = [
  "发热",
  ...["docx", "html", "odt", "pdf", "rtf", "xlsx"].map((format) => `${format} ${IN_NOTE}`),
];

/** A zip of documents, which between them need every library that reads one. */
export function documentsZip(room: Room): string {
  const named = Object.entries(DOCUMENTS).map(([name, bytes]) => [`${IN_NAME}-${name}`, bytes]);
  return input(room, "documents.zip", zipSync(Object.fromEntries(named)));
}
