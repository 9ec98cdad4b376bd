import type { ByteFile } from "../byte-file.ts";
import type { Input } from "../inputs.ts";
import { formatCount } from "../limits.ts";
import { withTextFile } from "../text-file.ts";
import { parseXml, type XmlListener } from "../tools/xml.ts";
import { isZip, withZip } from "../zip.ts";

/** Of all the XML that is read. Pictures are never unpacked. */
const PART_BYTES = 100_000_000;

/** The XML parts of a DOCX or ODT whose names match. */
type PartsLike = (name: RegExp) => Input[];

/** Opens a DOCX or an ODT, which is a zip that holds a part named like `body`. */
export async function withPackage<T>(
  file: ByteFile,
  kind: "a DOCX" | "an ODT",
  body: RegExp,
  read: (partsLike: PartsLike) => Promise<T>,
): Promise<T> {
  const other = (): Error =>
    file.error("bad-file", `This is not ${kind} file, or it has a password.`);
  if (!isZip(file)) throw other();
  return withZip(file, (zip) => {
    if (!zip.names().some((name) => body.test(name))) throw other();
    let room = PART_BYTES;
    return read((pattern) => {
      const parts = zip.names().flatMap((name) => (pattern.test(name) ? zip.entry(name)! : []));
      for (const part of parts) room -= part.size!;
      if (room >= 0) return parts;
      throw file.error(
        "too-large",
        `The text of ${kind} may unpack to ${formatCount(PART_BYTES)} bytes at most.`,
      );
    });
  });
}

/** A part is UTF-8, whatever encoding the user chose for text files. */
export async function parsePart(part: Input, listener: XmlListener): Promise<void> {
  await withTextFile(part, {}, (file) => Array.fromAsync(parseXml(file, listener)));
}
