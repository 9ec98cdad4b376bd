import { UserError } from "../../text/user-error.ts";
import { ByteFile } from "../byte-file.ts";
import type { TextOf } from "../documents/document.ts";
import { docxText } from "../documents/docx.ts";
import { htmlText } from "../documents/html.ts";
import { odtText } from "../documents/odt.ts";
import { pdfText } from "../documents/pdf.ts";
import { rtfText } from "../documents/rtf.ts";
import type { FormatOptions } from "../format.ts";
import type { Fields } from "../jsonl.ts";
import { LIMITS } from "../limits.ts";
import { TextFile } from "../text-file.ts";
import { stringOf } from "./json-fields.ts";
import { OTHER_FORMS } from "./left-out.ts";
import { teller } from "./marks.ts";

const plainText: TextOf = (file, options) =>
  new TextFile(file, options).text("A note", LIMITS.noteCharacters);

/** The most faithful first. */
const READERS: [RegExp, TextOf][] = [
  [/^(?:text\/(?:plain|markdown)\b|$)/, plainText],
  [/html/, htmlText],
  [/wordprocessingml/, docxText],
  [/opendocument\.text/, odtText],
  [/rtf/, rtfText],
  [/pdf/, pdfText],
];

const typeOf = ({ contentType }: Fields): string => stringOf(contentType).trim().toLowerCase();

async function decoded(
  attachment: Fields,
  textOf: TextOf,
  shown: string,
  options: FormatOptions,
): Promise<string> {
  const data = stringOf(attachment.data);
  const file = await ByteFile.open({
    shown,
    name: "attachment",
    inFolder: false,
    stream: () => [Buffer.from(data, "base64")],
    sibling: () => undefined,
  });
  if (/[^\w\s+/=-]/.test(data)) throw file.error("bad-file", "The attachment is not base64.");
  const encoding = /charset="?([\w-]+)/.exec(typeOf(attachment))?.[1] ?? options.encoding;
  return textOf(file, { ...options, encoding });
}

/**
 * A resource's attachments are one document in several forms, or several parts in one form.
 * Gives the parts in the best form that can be read, if there is one.
 */
export async function attachedText(
  attachments: Fields[],
  shown: string,
  options: FormatOptions,
): Promise<string | undefined> {
  for (const [type, textOf] of READERS) {
    const parts = attachments.filter((each) => each.data && type.test(typeOf(each)));
    if (parts.length === 0) continue;
    const texts: string[] = [];
    try {
      for (const part of parts) texts.push(await decoded(part, textOf, shown, options));
    } catch (error) {
      // One scan must not stop a bundle, but a wrong encoding is for the user to put right.
      if (error instanceof UserError && /^(?:bad-file|scanned-pdf)$/.test(error.code)) continue;
      throw error;
    }
    teller({ shown }, options)(OTHER_FORMS, attachments.length - parts.length);
    return [...new Set(texts)].join("\n");
  }
  return undefined;
}
