import { BrowserWindow } from "electron";
import { PAGE, printingPreferences } from "./hardening.ts";

/** Prints a self-contained page in a hidden window, and gives the PDF in base 64. */
export async function pdfOf(html: string): Promise<string> {
  const window = new BrowserWindow({ show: false, webPreferences: printingPreferences(html) });
  try {
    await window.loadURL(PAGE);
    const options = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true };
    return Buffer.from(await window.webContents.printToPDF(options)).toString("base64");
  } finally {
    window.destroy();
  }
}
