import { fileError } from "../formats/file-errors.ts";
import { readNotes, type ReadOptions } from "../formats/read.ts";
import { alignSpans, withoutSpace } from "../text/alignment.ts";
import { countBelow } from "../text/code-points.ts";
import type { AnnotatedNote, Span } from "../text/note.ts";
import { moveSpan } from "../text/spans.ts";
import { missingPredictions } from "./evaluate.ts";

/** Pairs notes of the same text one to one: copies by their ids first, and the rest in order. */
function byText(gold: AnnotatedNote[], predicted: AnnotatedNote[]): (Span[] | undefined)[] {
  const partners = new Map<AnnotatedNote, AnnotatedNote>();
  const taken = new Set<AnnotatedNote>();
  // Taking the white space out is slow, and needless where texts come back as they left.
  const bare = new Map<string, string>();
  const bareOf = ({ text }: AnnotatedNote): string =>
    bare.get(text) ?? bare.set(text, withoutSpace(text)).get(text)!;
  const keys = [
    (note: AnnotatedNote): string => `${note.id}\0${note.text}`,
    (note: AnnotatedNote): string => `${note.id}\0${bareOf(note)}`,
    bareOf,
  ];
  for (const keyOf of keys) {
    const free = Map.groupBy(predicted.filter((note) => !taken.has(note)).reverse(), keyOf);
    for (const note of gold) {
      const partner = partners.has(note) ? undefined : free.get(keyOf(note))?.pop();
      if (!partner) continue;
      partners.set(note, partner);
      taken.add(partner);
    }
  }
  return gold.map((note) => {
    const partner = partners.get(note);
    // CoNLL has no way to write a note that is only white space.
    if (!partner) return withoutSpace(note.text) === "" ? [] : undefined;
    return alignSpans(partner, note.text);
  });
}

function joined(notes: AnnotatedNote[]): AnnotatedNote & { starts: number[] } {
  let length = 0;
  const starts = notes.map(({ text }) => (length += text.length + 1) - text.length - 1);
  const spans = notes.flatMap((note, i) =>
    note.spans.map((span) => moveSpan(span, (at) => at + starts[i])),
  );
  return { id: "", text: notes.map(({ text }) => text).join("\n"), spans, starts };
}

/** For the same text cut into other notes, as when CoNLL without document marks comes back. */
function asOneText(gold: AnnotatedNote[], predicted: AnnotatedNote[]): Span[][] | undefined {
  const { text, starts } = joined(gold);
  const spans = alignSpans(joined(predicted), text);
  if (!spans) return undefined;
  const byNote = Map.groupBy(spans, ({ start }) => countBelow(starts, start + 1) - 1);
  return starts.map((start, i) =>
    (byNote.get(i) ?? []).map((span) => moveSpan(span, (at) => at - start)),
  );
}

/**
 * The predicted spans for each gold note, on that note's own text. Only the text can tell that two
 * notes are one, since ids may be mere positions; white space is ignored, since CoNLL drops it.
 */
export function predictionsFor(gold: AnnotatedNote[], predicted: AnnotatedNote[]): Span[][] {
  const paired = byText(gold, predicted);
  const missing = paired.filter((spans) => !spans).length;
  const result = missing === 0 ? (paired as Span[][]) : asOneText(gold, predicted);
  if (!result) throw missingPredictions(missing, gold.length);
  return result;
}

/** Predictions that were made elsewhere, for each gold note. */
export async function readPredictions(
  gold: AnnotatedNote[],
  path: string,
  options: ReadOptions,
): Promise<Span[][]> {
  const notes = await Array.fromAsync(readNotes([path], { ...options, column: "predicted" }));
  const labelled = notes.filter((note): note is AnnotatedNote => note.spans !== undefined);
  if (labelled.length > 0) return predictionsFor(gold, labelled);
  const cause =
    "No note has labels, so these are no predictions. Bracket markup is read only when named (--predicted-from brackets).";
  throw fileError("no-predictions", path, cause);
}
