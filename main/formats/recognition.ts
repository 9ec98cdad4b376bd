import { seemsBracketed } from "./brackets.ts";
import type { ByteFile } from "./byte-file.ts";
import type { Finding } from "./findings.ts";
import type { FormatOptions } from "./format.ts";
import { extensionOf } from "./inputs.ts";
import { FORMAT_NAMES, formatName, formats } from "./table.ts";
import { TextFile } from "./text-file.ts";

export interface ReadOptions extends FormatOptions {
  /** A name in the table of formats. Each file's format is recognised unless this is given. */
  from?: string;
  /** Hears of each kind of finding, once all is read. */
  warn?: (warning: Finding & { message: string }) => void;
}

// As one note of plain text these would be nonsense. Any other ending may be a note's own name.
const FOREIGN = /^(?:xlsx?|ods|docx?|odt|rtf|pdf|html?|xml|xmi|ann|zip|gz|7z|rar|tar)$/;

/** The format that an ending alone settles. Several tools share `.xml`, and `.json` with ours. */
function byExtension(extension: string): string | undefined {
  const names = FORMAT_NAMES.filter((name) => formats[name].extensions.includes(extension));
  return names.length === 1 ? names[0] : names.find((name) => name === "text" || name === "jsonl");
}

function unknown(bytes: ByteFile, extension: string): Error {
  const cause = `Chartmark cannot read notes from this .${extension} file. It reads: ${FORMAT_NAMES.join(", ")}.`;
  return bytes.error("unknown-format", cause);
}

/** A file's format, and its text unless the format is binary. */
export function recognise(
  bytes: ByteFile,
  options: ReadOptions,
): { format: string; text?: TextFile } {
  const { from, gold, lines } = options;
  const extension = extensionOf(bytes.input.name);
  const named = from
    ? formatName(from)
    : (FORMAT_NAMES.find((name) => formats[name].binary && formats[name].recognises?.(bytes)) ??
      byExtension(extension));
  if (named && formats[named].binary) return { format: named };
  const isForeign = !named && FOREIGN.test(extension);
  if (isForeign && extension !== "xml") throw unknown(bytes, extension);

  const text = new TextFile(bytes, options);
  if (from || named === "conlleval" || (named === "text" && lines && !gold)) {
    return { format: named!, text };
  }
  const seen = FORMAT_NAMES.find((name) => {
    const each = formats[name];
    return !each.binary && each.recognises?.(text);
  });
  if (!seen && isForeign) throw unknown(bytes, extension);
  const format = seen ?? named ?? "text";
  // A folder of gold may hold plain notes too, whose parentheses are not labels.
  const isMarkup = format === "text" && gold && (!bytes.input.inFolder || seemsBracketed(text));
  return { format: isMarkup ? "brackets" : format, text };
}
