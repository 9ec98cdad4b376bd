import { offsetsOf } from "../../text/code-points.ts";
import type { FindingKind } from "../findings.ts";
import { LINE_ENDS, RECOUNTED } from "./left-out.ts";

export type Unit = "code points" | "utf-16" | "bytes";
/** "composed" counts a text that was decomposed after annotation, as macOS can do: å as a and a ring. */
type Measure = Unit | "composed";

/** How a file's offsets count the characters of a text. */
export interface Counting {
  /** The UTF-16 offset. Where there is none, it is out of range or NaN. */
  at: (offset: number) => number;
  /** What to tell the user, unless this is the format's own way. */
  finding?: FindingKind;
}

/** What a line end was when the spans were made: the same, LF, CRLF, or free of trailing spaces. */
type LineEnds = "same" | "lf" | "crlf" | "trimmed";

const ACCENT = /[\u0300-\u036f]/;
const TRAILING = /(?<![ \t])[ \t]+(?=[\r\n])/y;

function widthOf(code: number, unit: Measure): number {
  if (unit === "composed") return ACCENT.test(String.fromCodePoint(code)) ? 0 : 1;
  if (unit === "bytes") return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  return unit === "utf-16" && code > 0xffff ? 2 : 1;
}

function tableOf(text: string, unit: Measure, lineEnds: LineEnds): Int32Array {
  const table = new Int32Array(text.length * (unit === "bytes" ? 3 : 2) + 1).fill(-1);
  let counted = 0;
  for (let at = 0; at < text.length;) {
    const code = text.codePointAt(at)!;
    table[counted] = at;
    const isPair = text.startsWith("\r\n", at);
    TRAILING.lastIndex = at;
    if (lineEnds === "trimmed" && TRAILING.test(text)) at = TRAILING.lastIndex;
    else if ((lineEnds === "lf" || lineEnds === "crlf") && (isPair || code === 10)) {
      if (lineEnds === "crlf") table[++counted] = at;
      counted++;
      at += isPair ? 2 : 1;
    } else {
      counted += widthOf(code, unit);
      at += code > 0xffff ? 2 : 1;
    }
  }
  table[counted] = text.length;
  return table;
}

/** `marked` says that the offsets count a byte-order mark that the text no longer has. */
export function ownCounting(text: string, unit: Unit, marked: boolean): Counting {
  let convert = (offset: number): number => offset;
  if (unit === "code points") convert = offsetsOf(text).toUtf16;
  else if (unit === "bytes") {
    const table = tableOf(text, unit, "same");
    convert = (offset) => table[offset] ?? NaN;
  }
  const mark = widthOf(0xfeff, unit);
  return { at: marked ? (offset) => convert(offset === 0 ? 0 : offset - mark) : convert };
}

/** The other ways in which tools and editors come to count a text, the likeliest first. */
export function* otherCountings(text: string, own: Unit, marked: boolean): Generator<Counting> {
  const units = new Set<Measure>([own]);
  if (ACCENT.test(text)) units.add("composed");
  if (/[\u{10000}-\u{10ffff}]/u.test(text)) units.add("code points").add("utf-16");
  if (Buffer.byteLength(text) > text.length) units.add("bytes");
  const ends: LineEnds[] = ["same"];
  if (text.includes("\r\n")) ends.push("lf");
  if (/(?<!\r)\n/.test(text)) ends.push("crlf");
  if (/[ \t][\r\n]/.test(text)) ends.push("trimmed");
  for (const unit of units) {
    for (const lineEnds of ends) {
      const table = tableOf(text, unit, lineEnds);
      const finding = lineEnds === "same" ? RECOUNTED : LINE_ENDS;
      for (const mark of marked ? [widthOf(0xfeff, unit), 0] : [0]) {
        yield { at: (offset) => table[offset === 0 ? 0 : offset - mark] ?? NaN, finding };
      }
    }
  }
}
