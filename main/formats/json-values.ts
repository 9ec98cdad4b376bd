import { LIMITS } from "./limits.ts";
import { countLineFeeds, type TextFile } from "./text-file.ts";

export type Fail = (cause: string) => never;

export interface JsonValue {
  value: unknown;
  /** Its line where there is one a line, else its place among the values, from 1. */
  position: number;
  /** Throws an error that names the file and the line. */
  fail: Fail;
}

/** A list, or an object that is laid out over several lines. */
const NOT_BY_LINE = /^\s*(?:\[\s*[{\]]|\{[^\r\n]*(?<=[^\s}])[ \t]*[\r\n]\s*["\]}]|\{[ \t]*[\r\n])/;
const IN_STRING = /["\\]/g;
const IN_VALUE = /["[\]{}]/g;
const KEY_CHARACTERS = 64;
const TOO_DEEP = `JSON may nest ${LIMITS.nesting} deep at most.`;
const NOT_JSON = "This is not valid JSON.";

/** Keeps the digits of a number too long for a double, such as some record numbers. */
function exactly(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === "number" && !Number.isSafeInteger(value) && Math.abs(value) > 1
    ? context?.source
    : value;
}

function parse(json: string): unknown {
  return /":\s*\d{16}/.test(json) ? JSON.parse(json, exactly) : JSON.parse(json);
}

function failAt(file: TextFile, line: number, prefix = ""): Fail {
  return (cause) => {
    throw file.error("bad-file", prefix + cause, line);
  };
}

/** The source of each object that stands alone or in an outermost list, and its first line. */
async function* objectsIn(
  file: TextFile,
  unpacked?: string,
): AsyncGenerator<{ json: string; line: number }> {
  const opener = unpacked && new RegExp(`"${unpacked}"\\s*:\\s*\\[$`);
  let [json, line, depth] = ["", 1, 0];
  // The start of the object whose list is being unpacked, and the end of the last chunk.
  let [outer, before] = ["", ""];
  let [inList, inString] = [false, false];
  // Past the end of a chunk when that ends in a backslash.
  let at = 0;
  for await (const chunk of file.chunks()) {
    let start = 0;
    while (at < chunk.length) {
      if (depth === 0) {
        const next = chunk[at++];
        if (next === "{") [depth, start] = [1, at - 1];
        else if (outer && next === "]") [json, outer, depth, start] = [outer, "", 1, at - 1];
        else if (!outer && next === (inList ? "]" : "[")) inList = !inList;
        else if (next === "\n") line++;
        else if (!/[\s,]/.test(next)) failAt(file, line)(`${NOT_JSON} An object was expected.`);
        continue;
      }
      const pattern = inString ? IN_STRING : IN_VALUE;
      pattern.lastIndex = at;
      const mark = pattern.test(chunk) ? chunk[pattern.lastIndex - 1] : undefined;
      at = mark ? pattern.lastIndex : chunk.length;
      if (mark === "\\") at++;
      else if (mark === '"') inString = !inString;
      else if (mark === "{" || mark === "[") {
        if (++depth > LIMITS.nesting) {
          throw file.error("too-large", TOO_DEEP, line);
        }
        if (!opener || outer || depth !== 2) continue;
        if (
          !opener.test(
            at < KEY_CHARACTERS
              ? before + chunk.slice(0, at)
              : chunk.slice(at - KEY_CHARACTERS, at),
          )
        )
          continue;
        json += chunk.slice(start, at);
        line += countLineFeeds(json);
        [outer, json, depth] = [json.replaceAll("\n", " "), "", 0];
      } else if (mark && --depth === 0) {
        json += chunk.slice(start, at);
        yield { json, line };
        line += countLineFeeds(json);
        json = "";
      }
    }
    at -= chunk.length;
    before = (before + chunk.slice(-KEY_CHARACTERS)).slice(-KEY_CHARACTERS);
    if (depth > 0) json += chunk.slice(start);
    if (json.length > LIMITS.tableCharacters) {
      throw file.tooLarge("One JSON object", LIMITS.tableCharacters, line);
    }
  }
  if (depth > 0 || inList || outer) failAt(file, line)(`${NOT_JSON} The file ends too early.`);
}

async function* byPosition(file: TextFile, unpacked?: string): AsyncGenerator<JsonValue> {
  let position = 0;
  for await (const { json, line } of objectsIn(file, unpacked)) {
    let value;
    try {
      value = parse(json);
    } catch (error) {
      // The parser's message can quote the text, so only its line number is passed on.
      const within = /\(line (\d+) column \d+\)$/.exec((error as Error).message)?.[1] ?? 1;
      failAt(file, line + Number(within) - 1)(NOT_JSON);
    }
    position++;
    yield { value, position, fail: failAt(file, line, unpacked ? "" : `Note ${position}: `) };
  }
}

const [QUOTE, BACKSLASH, OPENING, CLOSING] = ['"', "\\", "{", "}"].map((each) =>
  each.charCodeAt(0),
);
/** The bit by which `[` and `]` differ from `{` and `}`. */
const CURLY = 32;

function nestsTooDeep(line: string): boolean {
  for (let i = 0, depth = 0; i < line.length; i++) {
    const code = line.charCodeAt(i);
    if (code === QUOTE) {
      while (++i < line.length && line.charCodeAt(i) !== QUOTE)
        if (line.charCodeAt(i) === BACKSLASH) i++;
    } else if ((code | CURLY) === CLOSING) depth--;
    else if ((code | CURLY) === OPENING && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

async function* byLine(file: TextFile): AsyncGenerator<JsonValue> {
  for await (const { first, lines } of file.lines()) {
    for (let i = 0; i < lines.length; i++) {
      if (lines[i].trim() === "") continue;
      if (nestsTooDeep(lines[i])) throw file.error("too-large", TOO_DEEP, first + i);
      const fail = failAt(file, first + i);
      let value;
      try {
        value = parse(lines[i]);
      } catch {
        fail("This is not JSONL: each line must be one whole JSON object.");
      }
      yield { value, position: first + i, fail };
    }
  }
}

/**
 * Streams the values of a file: one a line, those of a list, or indented objects in a row.
 * The objects that a value lists under the key `unpacked`, such as a FHIR bundle's "entry", come
 * one by one, and then that value without them.
 */
export function jsonValues(file: TextFile, unpacked?: string): AsyncGenerator<JsonValue> {
  return unpacked || NOT_BY_LINE.test(file.head) ? byPosition(file, unpacked) : byLine(file);
}
