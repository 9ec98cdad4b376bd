import { termMatcher } from "../terms/matcher.ts";
import type { AnnotatedNote, Term } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import type { TrainingData } from "./training.ts";

type Sources = Pick<TrainingData, "gold" | "terms" | "unlabelled">;

const hasSpans = (notes: AnnotatedNote[]): boolean => notes.some((note) => note.spans.length > 0);

function nothingToLearn(cause: string): UserError {
  return new UserError("nothing-to-learn", `There is nothing to learn from: ${cause}`);
}

/** The gold; or without any, the unlabelled notes with a span wherever they hold a term. */
export function labelledNotes({ gold, terms, unlabelled }: Sources): AnnotatedNote[] {
  if (hasSpans(gold)) return gold;
  if (gold.length > 0) throw nothingToLearn("the annotated notes have no spans.");
  if (terms.length === 0) {
    throw nothingToLearn("give annotated notes, or a term list together with unlabelled text.");
  }
  if (unlabelled.length === 0) {
    throw nothingToLearn("a term list needs unlabelled text in which to find its terms.");
  }
  const match = termMatcher(terms);
  const notes = unlabelled.map((note) => ({ ...note, spans: match(note.text) }));
  if (!hasSpans(notes)) throw nothingToLearn("none of the terms occurs in the unlabelled text.");
  return notes;
}

/** A CRF's time grows with the square of the number of categories. */
const MAX_CATEGORIES = 200;

/** The categories of the notes' spans and of the terms, sorted. */
export function categoriesOf(notes: AnnotatedNote[], terms: Term[] = []): string[] {
  const labelled = [...notes.flatMap((note) => note.spans), ...terms];
  const categories = [...new Set(labelled.map(({ category }) => category))].sort();
  if (categories.length <= MAX_CATEGORIES) return categories;
  const message = `A model learns at most ${MAX_CATEGORIES} categories, and the notes have ${categories.length}.`;
  throw new UserError("too-many-categories", message);
}
