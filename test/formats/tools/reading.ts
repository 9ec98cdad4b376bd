import { Findings } from "../../../main/formats/findings.ts";
import type { ReadOptions } from "../../../main/formats/read.ts";
import type { Note } from "../../../main/text/note.ts";
import { fileWith, folderWith, notesAt } from "../files.ts";

/** Each span as `text/category`, with a bar between fragments. */
export function quotes({ text, spans }: Note) {
  return spans?.map((span) => {
    const pieces = (span.fragments ?? [span]).map(({ start, end }) => text.slice(start, end));
    return `${pieces.join("|")}/${span.category}`;
  });
}

/** The notes at a path, and how many of each kind of finding there were. */
export async function readAt(path: string, options: ReadOptions = {}) {
  const findings = new Findings();
  const notes = await notesAt(path, { findings, ...options });
  const found = Object.fromEntries(findings.list().map(({ code, count }) => [code, count]));
  const places = findings.list().flatMap((finding) => finding.places);
  return { notes, note: notes[0], spans: notes.flatMap((note) => note.spans ?? []), found, places };
}

export const readFile = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readAt(fileWith(name, content), options);

export const readBrat = (txt: string, ann: string) =>
  readAt(folderWith({ "a.txt": txt, "a.ann": ann }));

export const jsonLines = (...values: unknown[]) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");
