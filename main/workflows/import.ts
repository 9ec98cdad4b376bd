import { parse } from "node:path";
import { describeFinding, Findings } from "../formats/findings.ts";
import { inputAt, inputsAt, STANDARD_INPUT } from "../formats/inputs.ts";
import {
  inspect,
  readNotes,
  type Inspection as FirstLines,
  type ReadOptions,
} from "../formats/read.ts";
import { tally } from "../store/items.ts";
import type { Note } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import type { ImportQuestion, Inspection } from "./results.ts";

const PREVIEW_NOTES = 5;
const PREVIEW_CHARACTERS = 600;
/** Standard input can be read only once, so nothing is known of it beforehand. */
const UNSEEN: FirstLines = { format: "text", seemsBracketed: false, needsUnit: false };

export interface Reading {
  paths: string[];
  format?: string;
  encoding?: string;
  brackets: boolean;
  lines: boolean;
  conllNote: "file" | "sentence";
}

export function nameOf(paths: string[]): string {
  const { name } = parse(inputAt(paths[0]).name);
  return paths.length === 1 ? name : `${name} +${paths.length - 1}`;
}

/** Each path with its options, and what its first lines say of it. */
async function planOf({
  paths,
  format,
  encoding,
  brackets,
  lines,
  conllNote,
}: Reading): Promise<(FirstLines & { path: string; options: ReadOptions })[]> {
  // A sentence is the reader's own default where there are no document marks, and only there.
  const base: ReadOptions = {
    from: format,
    encoding,
    unit: conllNote === "file" ? "file" : undefined,
  };
  const seen = [];
  for (const path of paths) {
    seen.push({ path, ...(path === STANDARD_INPUT ? UNSEEN : await inspect(path, base)) });
  }
  // Among files that look like markup, one that does not is a plain note, with its parentheses.
  const someSeem = seen.some((each) => each.seemsBracketed);
  return seen.map((each) => {
    const gold = brackets && each.format === "text" && (each.seemsBracketed || !someSeem);
    return { ...each, options: { ...base, lines, gold } };
  });
}

/** The notes that an import brings. Warnings are added to the list as they arise. */
export async function* notesToImport(reading: Reading, warnings: string[]): AsyncGenerator<Note> {
  const findings = new Findings();
  for (const { path, options } of await planOf(reading))
    yield* readNotes([path], { ...options, findings });
  warnings.push(...findings.list().map(describeFinding));
}

function shortened(note: Note): Note {
  const spans = note.spans?.filter(({ end }) => end <= PREVIEW_CHARACTERS);
  return { ...note, text: note.text.slice(0, PREVIEW_CHARACTERS), spans };
}

export async function inspectImport(
  reading: Reading,
  onNote: (count: number) => void,
): Promise<Inspection> {
  const plan = await planOf(reading);
  const formats = new Set(plan.map(({ format, options }) => (options.gold ? "brackets" : format)));
  const questions: ImportQuestion[] = [];
  if (plan.some((each) => each.seemsBracketed)) questions.push("brackets");
  if (formats.has("text")) questions.push("lines");
  if (plan.some((each) => each.needsUnit)) questions.push("conllNote");

  let files = 0;
  for (const path of reading.paths) files += (await Array.fromAsync(inputsAt(path))).length;
  const warnings: string[] = [];
  const preview: Note[] = [];
  const counts = new Map<string, number>();
  let notes = 0;
  try {
    for await (const note of notesToImport(reading, warnings)) {
      if (notes < PREVIEW_NOTES) preview.push(shortened(note));
      for (const { category } of note.spans ?? []) tally(counts, category);
      onNote(++notes);
    }
  } catch (error) {
    // A file too long for one note may fit under the answers that are about to be asked for.
    const isTooLarge = error instanceof UserError && error.code === "too-large";
    if (!isTooLarge || questions.length === 0) throw error;
    warnings.push(error.message);
  }
  const categories = [...counts.keys()]
    .sort()
    .map((category) => ({ category, count: counts.get(category)! }));
  return {
    name: nameOf(reading.paths),
    files,
    formats: [...formats],
    questions,
    notes,
    categories,
    preview,
    warnings,
  };
}
