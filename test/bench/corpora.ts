import { join } from "node:path";
import { readNotes } from "../../main/formats/read.ts";
import { ROOT } from "../../main/learning/root.ts";
import type { AnnotatedNote } from "../../main/text/note.ts";

export const corpus = (path: string): string => join(ROOT, "..", "shared", "corpora", path);

export interface Task {
  name: string;
  language: string;
  /** What `chartmark train` is given. */
  labels: string[];
  unlabelled: string[];
  test: string;
}

const gold = (name: string, language: string, folder: string, test: string): Task => ({
  name,
  language,
  labels: [corpus(`${folder}/train.jsonl`)],
  unlabelled:
    language === "zh" ? ["--lines", "--unlabelled", corpus("chinese-unlabelled/clinical.txt")] : [],
  test: corpus(`${folder}/${test}.jsonl`),
});

export const CCKS = gold("CCKS 2017", "zh", "ccks2017", "test");
export const YIDU = gold("Yidu-S4K", "zh", "yidu-s4k", "test");
export const NCBI = gold("NCBI-disease", "en", "ncbi-disease", "test");
export const CDR = gold("BC5CDR", "en", "bc5cdr", "dev");
export const SWEDISH: Task = {
  name: "1177-dev",
  language: "sv",
  labels: ["--terms", corpus("swedish/terms.tsv")],
  unlabelled: ["--lines", "--unlabelled", corpus("swedish/unlabelled.txt")],
  test: corpus("swedish/1177-dev.jsonl"),
};
/** Settings were chosen on the sentences of 1177-dev before this one. */
export const FIRST_UNSEEN = 230;

export async function notesIn(path: string, lines = false): Promise<AnnotatedNote[]> {
  const notes = await Array.fromAsync(readNotes([path], { lines }));
  return notes.map((note) => ({ ...note, spans: note.spans ?? [] }));
}
