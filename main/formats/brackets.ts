import type { Note, Span } from "../text/note.ts";
import { tidySpans } from "../text/spans.ts";
import { idAt, notePerLine, type Format } from "./format.ts";
import type { TextFile } from "./text-file.ts";

const CATEGORIES: Record<string, string> = { "()": "disorder", "[]": "drug", "{}": "body" };
// Labels never nest, so a pair that holds another bracket is the text's own.
const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;
const SPACE_BEFORE_PUNCTUATION = /^\s[.,;:!?]/;

function categoryOf(pair: string): string | undefined {
  // With no letter it is a footnote or a number, such as [12].
  return /\p{L}/u.test(pair) ? CATEGORIES[pair[0] + pair.at(-1)] : undefined;
}

function isPadded(pair: string): boolean {
  return /\s/.test(pair[1]) && /\s/.test(pair.at(-2)!);
}

function labelsIn(text: string): string[] {
  return (text.match(INNERMOST) ?? []).filter(categoryOf);
}

/** Prose has parentheses too, but seldom braces or padding, and not on line after line. */
export function seemsBracketed(file: TextFile): boolean {
  const lines = file.headLines().filter((line) => line.trim() !== "");
  const telling = lines.filter((line) =>
    labelsIn(line).some((pair) => pair[0] !== "(" || isPadded(pair)),
  );
  return telling.length > 0 && telling.length >= lines.length / 5;
}

function parse(id: string, line: string, onlyPadded: boolean): Note {
  const spans: Span[] = [];
  let text = "";
  let done = 0;
  for (const { 0: pair, index } of line.matchAll(INNERMOST)) {
    const category = categoryOf(pair);
    const padded = isPadded(pair);
    if (!category || (onlyPadded && !padded)) continue;
    text += line.slice(done, index);
    const start = text.length;
    text += padded ? pair.slice(2, -2) : pair.slice(1, -1);
    spans.push({ start, end: text.length, category });
    done = index + pair.length;
    if (padded && SPACE_BEFORE_PUNCTUATION.test(line.slice(done, done + 2))) done++;
  }
  text += line.slice(done);
  return { id, text, spans: tidySpans(text, spans) };
}

/** The markup of Almgren et al. 2016: a note a line, with (disorder), [drug] and {body}. */
export const brackets: Format = {
  extensions: [],
  read(file) {
    // Where the labels are padded, "(25 mg)" is plainly text.
    const labels = labelsIn(file.head);
    const onlyPadded = labels.filter(isPadded).length > labels.length / 2;
    return notePerLine(file, (line, at) => parse(idAt(file, at), line, onlyPadded));
  },
};
