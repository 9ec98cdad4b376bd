import { strToU8, zipSync } from "fflate";

const HELVETICA = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>";

/** A PDF with a page for each content stream, and one font, `F1`. */
export function pdfWith(pages, font = HELVETICA) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(" ")}] >>`,
    font,
    ...pages.flatMap((page, i) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
      `<< /Length ${page.length} ${typeof page === "string" ? "" : "/Filter /FlateDecode"} >>\nstream\n${page.toString("latin1")}\nendstream`,
    ]),
  ];
  let pdf = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${String(pdf.length).padStart(10, "0")} 00000 n \n`;
    pdf += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF`;
  return Buffer.from(pdf + table + trailer, "latin1");
}

function zipped(files: Record<string, string>, level: 0 | 1): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [name, strToU8(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export const docxWith = (body: string, others = {}, level: 0 | 1 = 1) =>
  zipped(
    { "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`, ...others },
    level,
  );

export const odtWith = (body: string, others: Record<string, string> = {}) =>
  zipped(
    {
      "content.xml": `<office:document-content><office:text>${body}</office:text></office:document-content>`,
      ...others,
    },
    1,
  );
