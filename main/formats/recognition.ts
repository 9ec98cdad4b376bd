import type { UserError } from "../text/user-error.ts";
import { seemsBracketed } from "./brackets.ts";
import type { ByteFile } from "./byte-file.ts";
import { layoutOf } from "./conll-layout.ts";
import type { Finding } from "./findings.ts";
import type { FormatOptions } from "./format.ts";
import { extensionOf, type Input } from "./inputs.ts";
import { FORMAT_NAMES, formatName, formats } from "./table.ts";
import { TextFile } from "./text-file.ts";

export interface Inspection {
  /** What the file will be read as, under the options given. */
  format: string;
  /** It will be read as plain text, but looks like bracket markup: ask. */
  seemsBracketed: boolean;
  /** It is CoNLL without document marks: ask whether a note is a sentence or the file. */
  needsUnit: boolean;
}

export interface Recognised {
  format: string;
  /** Unless the format is binary. */
  text?: TextFile;
}

export interface ReadOptions extends FormatOptions {
  /** A name in the table of formats. Each file's format is recognised unless this is given. */
  from?: string;
  /** Among several files, one that cannot be read is handed to this and left out whole. */
  onBadFile?: (error: UserError) => void;
  onFile?: (seen: Inspection, input: Input) => void;
  /** Hears of each kind of finding, once all is read. */
  warn?: (warning: Finding & { message: string }) => void;
}

// As one note of plain text these would be nonsense. Any other ending may be a note's own name.
const FOREIGN = /^(?:xls|ods|doc|xml|xmi|gz|7z|rar|tar|tgz|bz2|xz|parquet|png|jpe?g|tiff?|dcm)$/;

/** The format that an ending alone settles. Several tools share `.xml`, and `.json` with ours. */
function byExtension(extension: string): string | undefined {
  const names = FORMAT_NAMES.filter((name) => formats[name].extensions.includes(extension));
  return names.length === 1
    ? names[0]
    : names.find((name) => ["text", "jsonl", "conll"].includes(name));
}

function unknown(bytes: ByteFile, extension: string): Error {
  const advice = /^(?:xls|ods)$/.test(extension)
    ? "Save it as .xlsx."
    : `It reads: ${FORMAT_NAMES.join(", ")}.`;
  const cause = `Chartmark cannot read notes from this .${extension} file. ${advice}`;
  return bytes.error("unknown-format", cause);
}

export function recognise(bytes: ByteFile, options: ReadOptions): Recognised {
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

export function inspectionOf({ format, text }: Recognised): Inspection {
  return {
    format,
    seemsBracketed: format === "text" && seemsBracketed(text!),
    needsUnit: (format === "conll" || format === "conlleval") && !layoutOf(text!).documentMarks,
  };
}
