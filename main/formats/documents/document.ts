import type { ByteFile } from "../byte-file.ts";
import type { BinaryFormat, FormatOptions } from "../format.ts";

/** Of a PDF, an RTF or an HTML file, which are read whole. */
export const DOCUMENT_BYTES = 200_000_000;

/** The text of a document. FHIR's attachments go through the same functions as files do. */
export type TextOf = (file: ByteFile, options: FormatOptions) => Promise<string>;

/** A format whose file is one note. `signature` is how its files start. */
export function documentFormat(
  extensions: string[],
  textOf: TextOf,
  signature?: string,
): BinaryFormat {
  return {
    binary: true,
    extensions,
    recognises: ({ head }) =>
      !!signature && head.toString("latin1", 0, signature.length) === signature,
    async *read(file, options) {
      const text = await textOf(file, options);
      if (text.trim() !== "") yield { id: file.input.name, text };
    },
  };
}
