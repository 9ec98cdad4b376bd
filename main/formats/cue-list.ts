import { stringify } from "csv-stringify/sync";
import {
  EFFECTS,
  isQualifier,
  MOST_CUE_CHARACTERS,
  MOST_CUES,
  PLACES,
  type Cue,
} from "../terms/cues.ts";
import { foldCase } from "../terms/folding.ts";
import { columnNamed, headerIndex, readTable } from "./delimited.ts";
import { escaped, unescaped } from "./formula-guard.ts";
import { withTextFile, type DecodeOptions, type TextFile } from "./text-file.ts";

const PHRASE = ["phrase", "cue"];
const EFFECT = ["effect", "qualifier"];
const PLACE = ["place"];

function isHeader(cells: string[]): boolean {
  return columnNamed(cells, PHRASE) >= 0 && columnNamed(cells, EFFECT) >= 0;
}

const keyword = (cell = ""): string =>
  foldCase(cell)
    .match(/\p{L}+/gu)
    ?.join("-") ?? "";

/** The row's cue, or else what is wrong with it. */
function cueOf(phrase: string, effectName: string, placeName: string): Cue | string {
  if (!phrase) return "The row has no phrase.";
  if (/[\r\n]/.test(phrase))
    return "A phrase has a line break, or a quotation mark joins two rows.";
  if (phrase.length > MOST_CUE_CHARACTERS) {
    return `A phrase may have ${MOST_CUE_CHARACTERS} characters at most.`;
  }
  const effect = EFFECTS.find((name) => name === effectName);
  if (!effect) return `The effect is one of: ${EFFECTS.join(", ")}.`;
  if (!isQualifier(effect)) {
    return placeName ? `The effect "${effect}" takes no place.` : { phrase, effect };
  }
  const place = PLACES.find((name) => name === (placeName || "before"));
  return place ? { phrase, effect, place } : `The place is one of: ${PLACES.join(", ")}.`;
}

async function cuesOf(file: TextFile): Promise<Cue[]> {
  const { rows } = await readTable(file, isHeader);
  const at = headerIndex(rows, isHeader);
  if (at < 0) {
    const cause = 'A cue list needs a header with the columns "phrase", "effect" and "place".';
    throw file.error("bad-file", cause);
  }
  const header = rows[at].cells;
  const [phrase, effect, place] = [PHRASE, EFFECT, PLACE].map((names) =>
    columnNamed(header, names),
  );
  const body = rows.slice(at + 1).filter(({ cells }) => !isHeader(cells));
  if (body.length === 0) throw file.error("bad-file", "The list has no cues.");
  if (body.length > MOST_CUES) {
    throw file.error(
      "too-large",
      `A list may hold ${MOST_CUES.toLocaleString("en")} cues at most.`,
    );
  }
  return body.map(({ cells, line }) => {
    const cue = cells.slice(header.length).some(Boolean)
      ? "The row has more cells than the header. Quote a phrase that holds the separator."
      : cueOf(unescaped(cells[phrase]), keyword(cells[effect]), keyword(cells[place]));
    if (typeof cue === "string") throw file.error("bad-file", cue, line);
    return cue;
  });
}

/** A table with the columns phrase, effect and place. A qualifier's place is `before` if empty. */
export function readCues(path: string, options: DecodeOptions = {}): Promise<Cue[]> {
  return withTextFile(path, options, cuesOf);
}

/** With tabs, and the mark without which Excel would not read UTF-8. */
export function cueTable(cues: readonly Cue[]): string {
  const rows = cues.map(({ phrase, effect, place = "" }) => [escaped(phrase), effect, place]);
  return stringify([["phrase", "effect", "place"], ...rows], { delimiter: "\t", bom: true });
}
