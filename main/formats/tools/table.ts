import { documentFormat } from "../documents/document.ts";
import { docxText } from "../documents/docx.ts";
import { htmlText } from "../documents/html.ts";
import { odtText } from "../documents/odt.ts";
import { pdfText } from "../documents/pdf.ts";
import { rtfText } from "../documents/rtf.ts";
import type { BinaryFormat, Format } from "../format.ts";
import { bioc, biocJson } from "./bioc.ts";
import { brat } from "./brat.ts";
import { doccano } from "./doccano.ts";
import { fhir } from "./fhir.ts";
import { labelStudio } from "./label-studio.ts";
import { prodigy } from "./prodigy.ts";
import { pubtator } from "./pubtator.ts";
import { i2b2, medtator } from "./tagged-xml.ts";
import { uima, uimaJson } from "./uima.ts";

/** Other tools' formats. A file is offered to them in this order, before our own JSONL. */
export const toolFormats: Record<string, Format | BinaryFormat> = {
  brat,
  pubtator,
  bioc,
  uima,
  medtator,
  i2b2,
  "uima-json": uimaJson,
  "bioc-json": biocJson,
  "label-studio": labelStudio,
  fhir,
  prodigy,
  doccano,
  docx: documentFormat(["docx"], docxText),
  odt: documentFormat(["odt"], odtText),
  pdf: documentFormat(["pdf"], pdfText, "%PDF-"),
  rtf: documentFormat(["rtf"], rtfText, "{\\rtf"),
  html: documentFormat(["html", "htm", "xhtml"], htmlText),
};
