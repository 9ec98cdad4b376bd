import type { Range as TextRange } from "../../main/text/note.ts";
import { rangesIn } from "./text-dom.ts";

/** The later lies over the earlier. Their colours are in NoteText. */
export const HIGHLIGHTS = ["hit", "held", "cursor"] as const;
type Name = (typeof HIGHLIGHTS)[number];
export type Highlights = Partial<Record<Name, TextRange[]>>;

for (const name of HIGHLIGHTS) CSS.highlights.set(name, new Highlight());

/** Paints text without changing the page's elements, and returns the function that wipes it. */
export function paint(name: Name, chunk: HTMLElement, ranges: TextRange[]): () => void {
  const highlight = CSS.highlights.get(name)!;
  // A live range would be kept up to date through every change to the page.
  const painted = rangesIn(chunk, ranges).map((range) => new StaticRange(range));
  for (const range of painted) highlight.add(range);
  return () => painted.forEach((range) => highlight.delete(range));
}
