import type { SaxesTagPlain } from "saxes";
import { checkNoteLength } from "../format.ts";
import { formatCount, LIMITS } from "../limits.ts";
import type { TextFile } from "../text-file.ts";

/** Of one record: a BioC document, or the whole of any other file. */
const MOST_ELEMENTS = 2_000_000;
/** Leaves room for the escapes in a note of the greatest length. */
const LONGEST_RUN = 1.5 * LIMITS.noteCharacters;
const ROOT =
  /^\s*(?:<\?[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>\s*)*<([\w:.-]+)/;

/** The name of the outermost element, if the file is XML. */
export function rootOf(file: TextFile): string | undefined {
  return ROOT.exec(file.head)?.[1];
}

export interface XmlListener {
  open: (tag: SaxesTagPlain, line: number) => void;
  text: (text: string) => void;
  close: (name: string) => void;
}

/** Parses a file, and gives the length of each chunk as it is done. Entities are never expanded. */
export async function* parseXml(file: TextFile, listener: XmlListener): AsyncGenerator<number> {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser<{ xmlns: false }>();
  let [depth, sinceTag] = [0, 0];
  parser.on("error", () => {
    // The parser's own message can quote the text.
    throw file.error("bad-file", "This is not well-formed XML.", parser.line);
  });
  parser.on("doctype", (declaration) => {
    if (!declaration.includes("<!ENTITY")) return;
    throw file.error(
      "too-large",
      "XML that declares entities is refused, as they can expand without end.",
    );
  });
  parser.on("opentag", (tag) => {
    if (++depth > LIMITS.nesting) {
      throw file.error("too-large", `XML may nest ${LIMITS.nesting} deep at most.`, parser.line);
    }
    sinceTag = 0;
    listener.open(tag, parser.line);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    listener.close(name);
  });
  parser.on("text", listener.text);
  parser.on("cdata", listener.text);
  let started = false;
  for await (const chunk of file.chunks()) {
    // A blank line before the declaration is against the rules, but harmless and common.
    parser.write(started ? chunk : chunk.trimStart());
    started = true;
    if ((sinceTag += chunk.length) > LONGEST_RUN) checkNoteLength(file, sinceTag, parser.line);
    yield chunk.length;
  }
  parser.close();
}

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** Its own, without that of its children. */
  text: string;
  line: number;
}

/** Streams the elements of this name, each whole. Without a name, gives the outermost one. */
export async function* xmlRecords(file: TextFile, record?: string): AsyncGenerator<XmlElement> {
  const [open, done]: XmlElement[][] = [[], []];
  let [elements, characters] = [0, 0];
  const chunks = parseXml(file, {
    open({ name, attributes }, line) {
      if (open.length === 0 && record && name !== record) return;
      if (++elements > MOST_ELEMENTS) {
        const cause = `A note's XML may hold ${formatCount(MOST_ELEMENTS)} elements at most.`;
        throw file.error("too-large", cause, line);
      }
      const element = { name, attributes, children: [], text: "", line };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    text(text) {
      if (open.length > 0) open[open.length - 1].text += text;
    },
    close() {
      const element = open.pop();
      if (!element || open.length > 0) return;
      done.push(element);
      [elements, characters] = [0, 0];
    },
  });
  for await (const length of chunks) {
    if ((characters += length) > LIMITS.tableCharacters) {
      throw file.tooLarge("A note's XML", LIMITS.tableCharacters);
    }
    yield* done.splice(0);
  }
}

export function childrenOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

export function textOf(element: XmlElement, name: string): string | undefined {
  return element.children.find((child) => child.name === name)?.text;
}

export function attributesIn(element: XmlElement): [string, string][] {
  return Object.entries(element.attributes) as [string, string][];
}
