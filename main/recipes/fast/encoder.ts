import { indexOf } from "../../learning/keys.ts";
import { arrayPart, readArray, type Parts } from "../../learning/parts.ts";
import { largestMagnitude } from "../../neural/matrix.ts";
import type { Tokens } from "../../text/tokens.ts";
import { rowsOf, formKeys, gapBefore, GAPS, pairKey } from "./features.ts";
import { Forms, PADDING } from "./forms.ts";
import { Gazetteer, markCount } from "./gazetteer.ts";
import { Kin } from "./kin.ts";
import { COLUMNS, INPUT_COLUMNS, type Table } from "./network.ts";

/** The network's input is bytes: `ZERO + value / INPUT_SCALE`, clamped. */
export const INPUT_SCALE = 1 / 32;
export const ZERO = 128;
/** The forms met are forgotten at this many, which bounds the memory of a long job. */
const MOST_FORMS = 200_000;

/** A table as signed bytes and one scale. */
export function tableParts(name: Table, table: Float32Array, keys: number[]): Parts {
  const scale = largestMagnitude(table) / 127;
  return {
    [`${name}/keys`]: arrayPart(Int32Array.from(keys)),
    [`${name}/rows`]: arrayPart(Int8Array.from(table, (value) => Math.round(value / scale))),
    [`${name}/scale`]: arrayPart(Float32Array.of(scale)),
  };
}

/** Writes sums of a table's rows as input bytes. */
function rowWriter(
  parts: Parts,
  name: Table,
  height: number,
): (rows: number[], into: Int32Array, at: number) => void {
  const width = COLUMNS[name];
  const table = readArray(parts, `${name}/rows`, Int8Array, height * width);
  const factor = readArray(parts, `${name}/scale`, Float32Array, 1)[0] / INPUT_SCALE;
  const sums = new Int32Array(width);
  const bytes = new Uint8ClampedArray(width);
  const quads = new Int32Array(bytes.buffer);
  return (rows, into, at) => {
    sums.fill(0);
    for (const row of rows) for (let k = 0; k < width; k++) sums[k] += table[row * width + k];
    for (let k = 0; k < width; k++) bytes[k] = ZERO + sums[k] * factor;
    into.set(quads, at * quads.length);
  };
}

/** Notes end to end with padding round each, as three row numbers a token. */
export interface Encoded {
  /** Where each note starts, and its tokens' forms. */
  notes: { row: number; forms: Int32Array }[];
  rows: number;
  /** Writes the input of the rows from `first` up to `end`. */
  write: (first: number, end: number, input: Uint8Array) => void;
}

// Bytes are copied four at a time.
const [SPELLING, PAIR, MARK, INPUT] = [
  COLUMNS.spellings / 4,
  COLUMNS.pairs / 4,
  COLUMNS.marks / 4,
  INPUT_COLUMNS / 4,
];

export function encoderOf(
  parts: Parts,
  categories: number,
  gap: number,
): (texts: string[], tokens: Tokens[]) => Encoded {
  const [gazetteer, kin] = [Gazetteer.in(parts), Kin.in(parts)];
  const spellings = indexOf(readArray(parts, "spellings/keys", Int32Array));
  const pairs = indexOf(readArray(parts, "pairs/keys", Int32Array));
  const writeSpelling = rowWriter(parts, "spellings", spellings.keys.length + 1);
  const writePair = rowWriter(parts, "pairs", pairs.keys.length + 1);
  const writeMark = rowWriter(parts, "marks", GAPS + markCount(categories));
  const pairRows = new Int32Array((pairs.keys.length + 1) * PAIR);
  for (let row = 0; row <= pairs.keys.length; row++) writePair([row], pairRows, row);
  const markRows = new Int32Array(GAPS * markCount(categories) * MARK);
  for (let row = 0; row * MARK < markRows.length; row++) {
    writeMark([row % GAPS, GAPS + Math.floor(row / GAPS)], markRows, row);
  }
  let [forms, formRows, written] = [new Forms(), new Int32Array(0), 0];

  function writeNewForms(): void {
    if (formRows.length < forms.written.length * SPELLING) {
      const old = formRows;
      (formRows = new Int32Array(2 * forms.written.length * SPELLING)).set(old);
    }
    for (; written < forms.written.length; written++) {
      writeSpelling(rowsOf(formKeys(forms.written[written], kin), spellings), formRows, written);
    }
  }

  return (texts, tokens) => {
    if (written > MOST_FORMS) [forms, formRows, written] = [new Forms(), new Int32Array(0), 0];
    const rows = tokens.reduce((sum, { starts }) => sum + starts.length + gap, gap);
    const ids = new Int32Array(3 * rows);
    const padding = forms.words[PADDING];
    let [at, before] = [0, padding];
    const put = (form: number, word: number, mark: number): void => {
      ids[at++] = form * SPELLING;
      ids[at++] = pairs.idOf(pairKey(before, word)) * PAIR;
      ids[at++] = mark * MARK;
      before = word;
    };
    const pad = (): void => {
      for (let i = 0; i < gap; i++) put(PADDING, padding, 2);
    };
    pad();
    const notes = texts.map((text, n) => {
      const own = forms.read(text, tokens[n]);
      const words = new Int32Array(own.length);
      for (let i = 0; i < own.length; i++) words[i] = forms.words[own[i]];
      const marks = gazetteer.mark(words);
      const row = at / 3;
      for (let i = 0; i < own.length; i++)
        put(own[i], words[i], marks[i] * GAPS + gapBefore(text, tokens[n], i));
      pad();
      return { row, forms: own };
    });
    writeNewForms();
    const known = formRows;
    function write(first: number, end: number, input: Uint8Array): void {
      const quads = new Int32Array(input.buffer);
      for (let row = first, to = 0; row < end; row++, to += INPUT) {
        const form = ids[3 * row];
        const pair = ids[3 * row + 1];
        const mark = ids[3 * row + 2];
        for (let k = 0; k < SPELLING; k++) quads[to + k] = known[form + k];
        for (let k = 0; k < PAIR; k++) quads[to + SPELLING + k] = pairRows[pair + k];
        for (let k = 0; k < MARK; k++) quads[to + SPELLING + PAIR + k] = markRows[mark + k];
      }
    }
    return { notes, rows, write };
  };
}
