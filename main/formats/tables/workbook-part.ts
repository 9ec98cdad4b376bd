import { SaxesParser } from "saxes";
import { UserError } from "../../text/user-error.ts";
import type { Input } from "../inputs.ts";
import { LIMITS } from "../limits.ts";
import { TextFile } from "../text-file.ts";

export interface Visitor {
  /** Names come without their prefix. */
  open?: (name: string, attributes: Record<string, string>) => void;
  /** `text` is that of the `t` and `v` elements since the last cell or string began. */
  close?: (name: string, text: string) => void;
}

const ESCAPE = /_x([\dA-F]{4})_/gi;

function local(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** ECMA-376 part 1, 22.9.2.19: characters that XML cannot hold are written as `_x000D_`. */
function unescaped(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(ESCAPE, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** Walks one XML part of a workbook, and pauses after each chunk. */
export async function* walkPart(part: Input, { open, close }: Visitor): AsyncGenerator<void> {
  const file = await TextFile.open(part, {});
  const parser = new SaxesParser({ position: false });
  let [text, depth, sinceTag] = ["", 0, 0];
  let [isText, isPhonetic] = [false, false];
  const take = (piece: string): void => void (isText && (text += piece));
  parser.on("doctype", () => {
    throw file.error("bad-file", "A workbook may not declare XML entities or a document type.");
  });
  parser.on("opentag", (tag) => {
    const name = local(tag.name);
    if (++depth > LIMITS.nesting) {
      throw file.error("too-large", `XML may nest ${LIMITS.nesting} deep at most.`);
    }
    if (name === "c" || name === "si") text = "";
    isPhonetic ||= name === "rPh";
    isText = !isPhonetic && (name === "t" || name === "v");
    sinceTag = 0;
    open?.(name, tag.attributes as Record<string, string>);
  });
  parser.on("text", take);
  parser.on("cdata", take);
  parser.on("closetag", (tag) => {
    const name = local(tag.name);
    depth--;
    isText = false;
    isPhonetic &&= name !== "rPh";
    close?.(name, name === "c" || name === "si" ? unescaped(text) : "");
  });
  const write = (chunk: string | null): void => {
    try {
      parser.write(chunk);
    } catch (error) {
      // The parser's message can quote the text.
      throw error instanceof UserError ? error : file.error("bad-file", "This is not valid XML.");
    }
  };
  try {
    for await (const chunk of file.chunks()) {
      write(chunk);
      if (
        Math.max((sinceTag += chunk.length) - 2 * chunk.length, text.length) > LIMITS.noteCharacters
      ) {
        throw file.tooLarge("A cell", LIMITS.noteCharacters);
      }
      yield;
    }
    write(null);
  } finally {
    await file.close();
  }
}

/** Walks all of a part, if the workbook has it. */
export async function readPart(part: Input | undefined, visitor: Visitor): Promise<void> {
  if (part) await Array.fromAsync(walkPart(part, visitor));
}
