import type { Span } from "../text/note.ts";

/** A tagger's memory grows with the note, so a longer one is tagged in sections. */
const LONGEST = 200_000;
/** Where to cut, from best to worst. */
const BREAKS = ["\n", "。", ". ", " "];

function sectionEnd(text: string, start: number): number {
  const limit = start + LONGEST;
  if (limit >= text.length) return text.length;
  const tail = text.slice(limit - LONGEST / 10, limit);
  const found = BREAKS.find((mark) => tail.includes(mark));
  if (found) return limit - tail.length + tail.lastIndexOf(found) + found.length;
  return text.codePointAt(limit - 1)! > 0xffff ? limit - 1 : limit;
}

export async function inSections(
  texts: string[],
  tag: (texts: string[]) => Promise<Span[][]>,
): Promise<Span[][]> {
  if (texts.every((text) => text.length <= LONGEST)) return tag(texts);
  const sections: { note: number; start: number; text: string }[] = [];
  texts.forEach((text, note) => {
    for (let start = 0, end; start < text.length; start = end) {
      sections.push({ note, start, text: text.slice(start, (end = sectionEnd(text, start))) });
    }
  });
  const found = await tag(sections.map((section) => section.text));
  const notes = texts.map((): Span[] => []);
  sections.forEach(({ note, start }, i) => {
    for (const span of found[i])
      notes[note].push({ ...span, start: start + span.start, end: start + span.end });
  });
  return notes;
}
