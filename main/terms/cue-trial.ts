import { tokenize } from "../text/tokens.ts";
import { CueFinder } from "./cue-marks.ts";
import { QUALIFIERS, type Cue, type Qualifier } from "./cues.ts";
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
  const inCue = new Uint8Array(text.length);
  for (const mark of new CueFinder(cues).marksOf(text)) {
    if (mark.cues.length > 0) inCue.fill(1, mark.start, mark.end);
  }
  const { starts, ends } = tokenize(text, false);
  const words = starts.map((start, i) => ({ start, end: ends[i], category: "" }));
  const stretches: Stretch[] = [];
  qualifierOf(cues)(text, words).forEach((word, i) => {
    const cue = inCue[word.start] === 1;
    const plain = cue || !/[\p{L}\p{N}]/u.test(text.slice(word.start, word.end));
    const qualifiers = plain ? [] : QUALIFIERS.filter((name) => word.qualifiers?.[name]);
    const piece = text.slice(word.start, starts[i + 1]);
    const last = stretches.at(-1);
    if (last?.cue === cue && String(last.qualifiers) === String(qualifiers)) last.text += piece;
    else stretches.push({ text: piece, cue, qualifiers });
  });
  return stretches;
}
