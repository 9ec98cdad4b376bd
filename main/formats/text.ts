import type { Note } from "../text/note.ts";
import { idAt, notePerLine, type Format } from "./format.ts";
import { LIMITS } from "./limits.ts";
import type { TextFile } from "./text-file.ts";

async function* wholeFile(file: TextFile): AsyncGenerator<Note> {
  const what = "Unless each line is a note (--lines), a text file";
  const text = await file.text(what, LIMITS.noteCharacters);
  if (text.trim() !== "") yield { id: file.input.name, text };
}

export const text: Format = {
  extensions: ["txt", "text"],
  read: (file, { lines }) =>
    lines ? notePerLine(file, (line, at) => ({ id: idAt(file, at), text: line })) : wholeFile(file),
};
