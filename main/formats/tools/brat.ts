import type { Note, Range } from "../../text/note.ts";
import type { Format, FormatOptions } from "../format.ts";
import { withoutExtension } from "../inputs.ts";
import { LIMITS } from "../limits.ts";
import { unescapeSpaces } from "../space-escapes.ts";
import { withTextFile, type TextFile } from "../text-file.ts";
import { detailsOf, type Attribute } from "./attributes.ts";
import { NO_DATABASE, PARTED, writeBrat } from "./brat-writer.ts";
import { COMMENTS, NOT_SPANS, RELATIONS } from "./left-out.ts";
import { placeInFileText, teller, type Mark, type Tell } from "./marks.ts";

// The standoff format, as server/src/annotation.py in nlplab/brat reads it.
const LINE = /^([TERAMN#*]\S*)[\t ]+([^\t]*)(?:\t([^]*))?$/;
const TEXT_BOUND = /^(\S[^]{0,500}?) (\d+ \d+(?: ?; ?\d+ \d+)*) *$/;

/** What a line says about the span or event that it names. */
type Remark = { target: string; where: string } & ({ attribute: Attribute } | { code: string });

function markOf(body: string, tail: string, where: string): Mark | undefined {
  const [, category, offsets] = TEXT_BOUND.exec(body) ?? [];
  if (!offsets) return undefined;
  const ranges = offsets.split(";").map((pair) => {
    const [start, end] = pair.trim().split(" ").map(Number);
    return { start, end };
  });
  // The quoted text may hold tabs. One that comes after all of it starts a remark.
  const length = ranges.reduce((sum, { start, end }) => sum + end - start + 1, -1);
  const characters = tail.includes("\t") ? Array.from(tail) : [];
  const quoted = characters[length] === "\t" ? characters.slice(0, length).join("") : tail;
  return { ranges, category: unescapeSpaces(category), quoted, where };
}

function remarkOf(kind: string, words: string[], tail: string, where: string): Remark | undefined {
  const [name, target, ...values] = words.map(unescapeSpaces);
  if (!target) return undefined;
  const value = values.join(" ");
  if (kind === "#") return { target, where, attribute: ["confidence", tail.split("=")[1]] };
  if (kind !== "N") return { target, where, attribute: [name, value || true] };
  const code = value.startsWith(NO_DATABASE) ? value.slice(NO_DATABASE.length) : value;
  return code ? { target, where, code } : undefined;
}

/** Closes the gaps, listed as `6-8 14-15`, that our export made at line breaks. */
function rejoined(ranges: Range[], listed: string): Range[] {
  const gaps = new Set(listed.split(" "));
  const whole: Range[] = [];
  for (const range of ranges) {
    const last = whole.at(-1);
    if (last && gaps.has(`${last.end}-${range.start}`)) last.end = range.end;
    else whole.push(range);
  }
  return whole;
}

async function marksIn(file: TextFile, tell: Tell): Promise<Mark[]> {
  const marks: [id: string, mark: Mark][] = [];
  const triggers = new Map<string, string>();
  const remarks: Remark[] = [];
  const partings = new Map<string, string>();
  for await (const { first, lines } of file.lines()) {
    for (const [i, line] of lines.entries()) {
      if (line.trim() === "") continue;
      const bad = (): never => {
        throw file.error("bad-file", "This is not a line of brat's standoff format.", first + i);
      };
      const [, id, body, tail = ""] = LINE.exec(line) ?? bad();
      const [kind, words, where] = [id[0], body.trim().split(/ +/), `line ${first + i}`];
      if (kind === "T") marks.push([id, markOf(body, tail, where) ?? bad()]);
      else if (kind === "R" || kind === "*") tell(RELATIONS, 1, where);
      else if (kind === "#" && words[0] === PARTED) partings.set(words[1], tail);
      else if (kind === "#" && !/^confidence=[\d.e-]+$/.test(tail)) tell(COMMENTS, 1, where);
      else if (kind === "E") {
        triggers.set(id, words[0].split(":").at(-1)!);
        tell(RELATIONS, words.length - 1, where);
      } else remarks.push(remarkOf(kind, words, tail, where) ?? bad());
    }
  }
  const bySpan = Map.groupBy(remarks, ({ target }) => triggers.get(target) ?? target);
  for (const [id, mark] of marks) {
    const own = bySpan.get(id) ?? [];
    bySpan.delete(id);
    if (partings.has(id)) mark.ranges = rejoined(mark.ranges, partings.get(id)!);
    mark.details = detailsOf(
      own.flatMap((remark) => ("attribute" in remark ? [remark.attribute] : [])),
      own.flatMap((remark) => ("code" in remark ? remark.code : [])),
    );
  }
  for (const strays of bySpan.values()) tell(NOT_SPANS, strays.length, strays[0].where);
  return marks.map(([, mark]) => mark);
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const beside = file.input.sibling("txt");
  if (!beside) {
    throw file.error(
      "not-found",
      "brat needs the note's text beside it, in a .txt of the same name.",
    );
  }
  const tell = teller(file, options);
  const given = await withTextFile(
    beside,
    options,
    async (note) =>
      (note.hadMark ? "\ufeff" : "") + (await note.text("A note", LIMITS.noteCharacters)),
  );
  const { text, spans } = placeInFileText(given, await marksIn(file, tell), "code points", tell);
  const id = withoutExtension(file.input.name);
  yield { id, text, spans };
}

export const brat: Format = { extensions: ["ann"], companion: "txt", read, writeFolder: writeBrat };
