import * as fc from "fast-check";
import type { AnnotatedNote, Span } from "../../main/text/note.ts";
import { tidySpans } from "../../main/text/spans.ts";

/** A note from inline markup: "Ingen [feber](disorder)." */
export function marked(markup: string, id = "n"): AnnotatedNote {
  const spans: Span[] = [];
  let removed = 0;
  const text = markup.replace(/\[([^\]]+)\]\(([^)]+)\)/g, (whole, mention, category, at) => {
    spans.push({ start: at - removed, end: at - removed + mention.length, category });
    removed += whole.length - mention.length;
    return mention;
  });
  return { id, text, spans };
}

/** The inline markup of a note whose spans are flat. */
export function markup({ text, spans = [] }: { text: string; spans?: Span[] }): string {
  return spans.reduceRight(
    (result, { start, end, category }) =>
      `${result.slice(0, start)}[${result.slice(start, end)}](${category})${result.slice(end)}`,
    text,
  );
}

const PIECES = [
  ...Array.from('aZåß7.,#"\\-发热。😀𠮷'),
  "feber",
  "O",
  "e\u0301",
  "👩‍⚕️",
  "-DOCSTART-",
];
const SPACES = [" ", " ", "  ", "\t", "\n", "\r\n", "\n\n", "\u00a0", "\u2028", "\u3000"];

/** Notes with emoji, CRLF, combining marks and Han text, whose spans may nest and overlap. */
export const awkwardNotes = fc
  .tuple(
    fc.array(fc.constantFrom(...PIECES, ...SPACES), { maxLength: 25, size: "max" }),
    fc.array(
      fc.tuple(fc.nat(25), fc.nat(5), fc.constantFrom("drug", "body part", "疾病", "a%20b", "O")),
      { maxLength: 6 },
    ),
  )
  .map(([rest, ranges]): AnnotatedNote => {
    const pieces = ["x", ...rest];
    const offset = (count: number) => pieces.slice(0, count).join("").length;
    const text = pieces.join("");
    const spans = ranges.map(([first, more, category]) => ({
      start: offset(first),
      end: offset(first + more + 1),
      category,
    }));
    return { id: "n", text, spans: tidySpans(text, spans) };
  });
