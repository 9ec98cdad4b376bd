import { checkNoteLength } from "../format.ts";
import type { Input } from "../inputs.ts";
import { TextFile } from "../text-file.ts";
import { parseXml } from "../tools/xml.ts";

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
export async function* walkPart(part: Input, { open, close }: Visitor): AsyncGenerator<unknown> {
  const file = await TextFile.open(part, {});
  let text = "";
  let [isText, isPhonetic] = [false, false];
  const chunks = parseXml(file, {
    open(tag) {
      const name = local(tag.name);
      if (name === "c" || name === "si") text = "";
      isPhonetic ||= name === "rPh";
      isText = !isPhonetic && (name === "t" || name === "v");
      open?.(name, tag.attributes);
    },
    text(piece) {
      if (isText) checkNoteLength(file, (text += piece).length);
    },
    close(prefixed) {
      const name = local(prefixed);
      isText = false;
      isPhonetic &&= name !== "rPh";
      close?.(name, name === "c" || name === "si" ? unescaped(text) : "");
    },
  });
  try {
    yield* chunks;
  } finally {
    await file.close();
  }
}

/** Walks all of a part, if the workbook has it. */
export async function readPart(part: Input | undefined, visitor: Visitor): Promise<void> {
  if (part) await Array.fromAsync(walkPart(part, visitor));
}
