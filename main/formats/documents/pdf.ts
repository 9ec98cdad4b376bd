import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { getDocumentProxy } from "unpdf";
import { ROOT } from "../../learning/root.ts";
import { UserError } from "../../text/user-error.ts";
import type { ByteFile } from "../byte-file.ts";
import { formatCount } from "../limits.ts";
import { MARGINS, SCANNED_PAGES } from "../tools/left-out.ts";
import { teller, type Tell } from "../tools/marks.ts";
import { DOCUMENT_BYTES, type TextOf } from "./document.ts";
import { surveyStreams } from "./pdf-streams.ts";
import { RunningText } from "./running-text.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;

const MOST_PAGES = 10_000;
/** In heights of a line. A longer step down the page starts a paragraph. */
const PARAGRAPH_STEP = 2;
/** In a file with a picture of a page, so little text is only a fax line or a stamp on a scan. */
const STAMP_CHARACTERS = 100;
const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/gu;

/** All that PDF.js asks for comes from here, so it has nothing to fetch. */
function localData(onMissing: () => void): object {
  return class {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== "cMapUrl") throw new Error("Only drawing needs this.");
      try {
        return new Uint8Array(await readFile(join(ROOT, "resources/cmaps", basename(filename))));
      } catch (error) {
        onMissing();
        throw error;
      }
    }
  };
}

async function pageText(page: Page): Promise<string> {
  let text = "";
  let baseline: number | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item)) continue;
    if (item.str.trim() !== "") {
      const y = item.transform[5] as number;
      const step = (baseline ?? y) - y;
      if (text.endsWith("\n") && step > PARAGRAPH_STEP * item.height) text += "\n";
      baseline = y;
    }
    text += item.hasEOL ? `${item.str}\n` : item.str;
  }
  return text.trim();
}

async function pagesText(file: ByteFile, pdf: Pdf, hasScan: boolean, tell: Tell): Promise<string> {
  if (pdf.numPages > MOST_PAGES) {
    throw file.error("too-large", `A PDF may hold ${formatCount(MOST_PAGES)} pages at most.`);
  }
  const text = new RunningText(file);
  const blank: number[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const own = await pageText(page);
    if (own.length <= (hasScan ? STAMP_CHARACTERS : 0)) blank.push(number);
    if (own !== "") {
      text.add(own);
      text.endParagraph();
    }
    const notes = (await page.getAnnotations()).filter(
      (each) => each.contentsObj?.str || each.fieldValue,
    );
    tell(MARGINS, notes.length, `page ${number}`);
    page.cleanup();
  }
  if (blank.length === pdf.numPages) {
    throw file.error(
      "scanned-pdf",
      "This PDF is a scan: it has no text layer. Run text recognition (OCR) on it first.",
    );
  }
  for (const number of blank) tell(SCANNED_PAGES, 1, `page ${number}`);
  return text.toString();
}

export const pdfText: TextOf = async (file, options) => {
  const bytes = await file.bytes("A PDF", DOCUMENT_BYTES);
  const { hasScan } = surveyStreams(file, bytes);
  const unpdf = await import("unpdf");
  let lacksMap = false;
  let pdf: Pdf | undefined;
  try {
    pdf = await unpdf.getDocumentProxy(new Uint8Array(bytes), {
      BinaryDataFactory: localData(() => (lacksMap = true)),
      useWorkerFetch: false,
      useWasm: false,
      // Its warnings go to standard output, and can quote the file.
      verbosity: 0,
      // Or a damaged page would give part of its text without a word.
      stopAtErrors: true,
    });
    const text = await pagesText(file, pdf, hasScan, teller(file, options));
    const ink = text.replace(/\s/g, "");
    if (!lacksMap && ink.replace(UNMAPPED, "").length > ink.length * 0.8) return text;
  } catch (error) {
    if (!lacksMap && error instanceof UserError) throw error;
    if ((error as Error).name === "PasswordException") {
      throw file.error("bad-file", "This PDF needs a password. Save a copy without one.");
    }
    if (!lacksMap) throw file.error("bad-file", "This is not a PDF, or it is damaged.");
  } finally {
    await pdf?.loadingTask.destroy();
  }
  const cause =
    "Chartmark cannot tell which characters this PDF's fonts draw. Run text recognition (OCR) on it first.";
  throw file.error("scanned-pdf", cause);
};
