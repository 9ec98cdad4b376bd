import { QUALIFIERS, type Qualifier } from "../text/qualifier-names.ts";
import { tokenize } from "../text/tokens.ts";
import { CueFinder, type Mark } from "./cue-marks.ts";
import type { Cue } from "./cues.ts";
import { qualifierOf } from "./qualifiers.ts";

/** A stretch of a text that the cues treat alike. */
export interface Stretch {
  text: string;
  /** Whether it is the phrase of a qualifying cue. */
  cue: boolean;
  /** What a span here would get. */
  qualifiers: Qualifier[];
}

/** Shows how far cues reach with no model at hand, by taking each word as a span. */
export function tryCues(cues: readonly Cue[], text: string): Stretch[] {
  const marks = Array.from<Mark | undefined>({ length: text.length });
  for (const mark of new CueFinder(cues).marksOf(text)) marks.fill(mark, mark.start, mark.end);
  const { starts, ends } = tokenize(text, false);
  const words = starts.map((start, i) => ({ start, end: ends[i], category: "" }));
  const stretches: Stretch[] = [];
  qualifierOf(cues)(text, words).forEach((word, i) => {
    const mark = marks[word.start];
    const cue = Boolean(mark?.cues.length);
    const isWord = /[\p{L}\p{N}]/u.test(text.slice(word.start, word.end));
    const plain = cue || mark?.kind === "stop";
    const qualifiers = plain ? [] : QUALIFIERS.filter((name) => word.qualifiers?.[name]);
    const piece = text.slice(word.start, starts[i + 1]);
    const last = stretches.at(-1);
    const alike = last?.cue === cue && String(last.qualifiers) === String(qualifiers);
    if (last && (alike || !(isWord || cue))) last.text += piece;
    else stretches.push({ text: piece, cue, qualifiers });
  });
  return stretches;
}
