import type { Note } from "../text/note.ts";
import { checkNoteLength, notePerLine } from "./format.ts";
import { LIMITS } from "./limits.ts";
import type { TextFile } from "./text-file.ts";

export type Fail = (cause: string) => never;
type NoteOf = (value: unknown, position: number, fail: Fail) => Note;

/** A list, or an object that is laid out over several lines. */
const NOT_BY_LINE = /^\s*(?:\[\s*[{\]]|\{[ \t]*[\r\n])/;
/** No string holds a line break, so this can only be where one whole object follows another. */
const BETWEEN_OBJECTS = /\}(?=[ \t\r]*\n\s*\{)/g;

/** Keeps the digits of a number too long for a double, such as some record numbers. */
function exactly(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === "number" && !Number.isSafeInteger(value) && Math.abs(value) > 1
    ? context?.source
    : value;
}

function parse(json: string): unknown {
  return /":\s*\d{16}/.test(json) ? JSON.parse(json, exactly) : JSON.parse(json);
}

async function allValues(file: TextFile): Promise<unknown[]> {
  const text = await file.text("JSON that is not a note a line", LIMITS.tableCharacters);
  try {
    return (parse(`[${text.replaceAll(BETWEEN_OBJECTS, "},")}]`) as unknown[]).flat();
  } catch (error) {
    // The parser's message can quote the text, so only its line number is passed on.
    const line = /\(line (\d+) column \d+\)$/.exec((error as Error).message)?.[1];
    throw file.error("bad-file", "This is not valid JSON.", line ? Number(line) : undefined);
  }
}

async function* byPosition(file: TextFile, noteOf: NoteOf): AsyncGenerator<Note> {
  for (const [i, value] of (await allValues(file)).entries()) {
    const note = noteOf(value, i + 1, (cause) => {
      throw file.error("bad-file", `Note ${i + 1}: ${cause}`);
    });
    checkNoteLength(file, note.text.length);
    yield note;
  }
}

function byLine(file: TextFile, noteOf: NoteOf): AsyncGenerator<Note> {
  return notePerLine(file, (line, at) => {
    const fail: Fail = (cause) => {
      throw file.error("bad-file", cause, at);
    };
    let value;
    try {
      value = parse(line);
    } catch {
      fail("This is not JSONL: each line must be one whole JSON object.");
    }
    return noteOf(value, at, fail);
  });
}

/** A note for each JSON value. One a line is streamed; any other layout is read whole. */
export function jsonNotes(file: TextFile, noteOf: NoteOf): AsyncGenerator<Note> {
  return NOT_BY_LINE.test(file.head) ? byPosition(file, noteOf) : byLine(file, noteOf);
}
