import { isUnspaced } from "../text/characters.ts";
import { QUALIFIERS } from "../text/qualifier-names.ts";
import { OUTSIDE } from "../text/tag-schemes.ts";
import { asTag, fieldsOf, type Parting } from "./conll-fields.ts";
import { columnNamed, HEADER_ROWS } from "./delimited.ts";
import type { TextFile } from "./text-file.ts";

export const DOCUMENT_MARK = "-DOCSTART-";
export const NO_QUALIFIERS = "_";
export const QUALIFIER_CELL = new RegExp(
  `^(?:${NO_QUALIFIERS}|(?:(?:${QUALIFIERS.join("|")})(?:\\||$))+)$`,
);
const NAMED_TAG = /^[BI][-_]/;
/** CoNLL-2000's phrases, which CoNLL-2003 has in the column before its entities. */
const CHUNK = /^(?:[NVP]P|AD[JV]P|SBAR|PRT|CONJP|INTJ|LST|UCP)$/;
/** What converters put where they have no part of speech. */
const PLACEHOLDER = /^(?:[-_.XO]|-X-|NNP?|POS|UNK)$/;
const LONGEST_LINE = 1000;
const MOST_COLUMNS = 10;
const NAMES = {
  token: ["token", "tokens", "word", "words", "ord"],
  tag: ["nertag", "nertags", "ner", "label", "labels", "tag", "tags", "iob", "bio", "etikett"],
  sentence: ["sentence", "sentenceid", "sentid", "sent", "mening"],
  note: ["noteid", "note", "documentid", "document", "docid", "doc"],
};

/** Which column holds what. */
interface Places {
  token: number;
  /** The last of the tags. */
  tag: number;
  note?: number;
  sentence?: number;
  start?: number;
  qualifiers?: number;
}

/** What the head of a CoNLL file says about all of it. */
export interface Layout extends Parting {
  /** How many lines a header takes up, with any title above it. */
  headerLines: number;
  /** Its fields, joined. */
  header?: string;
  /** 0 where no line ends in a tag. */
  columns: number;
  at: Places;
  /** Whether marks or a column of ids tell where the notes start. */
  documentMarks: boolean;
  unspaced: boolean;
  /** Whether most lines are a token and its tag. */
  likely: boolean;
  /** Whether the head could hardly be anything but CoNLL. */
  plain: boolean;
  /** Whether the last two columns are one task's gold and predicted tags, not chunks and entities. */
  paired: boolean;
}

/** The mark stands where a token would, which may be after a number or a sentence's id. */
export function isDocumentMark(fields: string[]): boolean {
  return fields.some((field) => field.startsWith(DOCUMENT_MARK));
}

function categoriesIn(rows: string[][], column: number): Set<string> {
  const tags = rows.map((row) => asTag(row[column]) ?? OUTSIDE);
  return new Set(tags.filter((tag) => tag !== OUTSIDE).map((tag) => tag.slice(2)));
}

function isPaired(rows: string[][], { token, tag }: Places): boolean {
  if (tag <= token + 1 || !rows.every((row) => asTag(row[tag - 1]))) return false;
  const gold = categoriesIn(rows, tag - 1);
  const predicted = categoriesIn(rows, tag);
  if (predicted.size > 0) return !gold.isDisjointFrom(predicted);
  return [...gold].some((category) => !CHUNK.test(category));
}

function named(header: string[], kind: keyof typeof NAMES): number | undefined {
  const column = columnNamed(header, NAMES[kind]);
  return column < 0 ? undefined : column;
}

/** A header names the token's column, and is as wide as the first tagged line below it. */
function headerLinesIn(head: string[][]): number {
  const rows = head.slice(0, HEADER_ROWS + 1);
  const at = rows.findIndex((row) => row.length > 1 && named(row, "token") !== undefined);
  if (at < 0) return 0;
  const isToken = (row: string[]): boolean => row.length === rows[at].length && !!asTag(row.at(-1));
  const first = rows.findIndex(isToken);
  return first > at || (first < 0 && named(rows[at], "tag") !== undefined) ? at + 1 : 0;
}

/** The last column, unless that has no tags and another is named for them or plainly holds them. */
function tagColumn(lines: string[][], header: string[] | undefined): number {
  const holdsTags = (column: number): boolean =>
    lines.filter((row) => row.length > 1 && asTag(row.at(column))).length > lines.length / 2;
  if (lines.length === 0 || holdsTags(-1)) return -1;
  const columns = [...lines[lines.length >> 1].keys()].slice(0, MOST_COLUMNS);
  const isPlain = (column: number): boolean =>
    lines.some((row) => NAMED_TAG.test(row[column])) && holdsTags(column);
  return (header && named(header, "tag")) ?? columns.findLast(isPlain) ?? -1;
}

function isNumbered(rows: string[][]): boolean {
  return (
    rows.every(([n], i) => n === "0" || n === "1" || (i > 0 && +n === +rows[i - 1][0] + 1)) &&
    rows.some(([n]) => n === "2")
  );
}

/** The columns that our own export may add, known by their values, since it has no header. */
function furtherPlaces(rows: string[][], token: number, firstTag: number): Partial<Places> {
  const between = Array.from({ length: firstTag - token - 1 }, (_, i) => token + 1 + i);
  const start = between.find((i) =>
    rows.every(
      (row) => /^\d+$/.test(row[i]) && +row[i + 1] - +row[i] === Array.from(row[token]).length,
    ),
  );
  const last = between.at(-1);
  const hasQualifiers = last && rows.every((row) => QUALIFIER_CELL.test(row[last]));
  return { start, qualifiers: hasQualifiers ? last : undefined };
}

/** Whether the column changes at every document mark and nowhere else. */
function holdsIds(lines: string[][], column: number): boolean {
  let id: string | undefined;
  let isNew = true;
  for (const row of lines) {
    if (isDocumentMark(row)) isNew = true;
    else if ((row[column] !== id) !== isNew || PLACEHOLDER.test(row[column])) return false;
    else [id, isNew] = [row[column], false];
  }
  return true;
}

function layoutUnder(headLines: readonly string[], separator: string | undefined): Layout {
  const head = headLines.map((line) => fieldsOf(line.slice(0, LONGEST_LINE), { separator }));
  const headerLines = headerLinesIn(head);
  const header = head[headerLines - 1] as string[] | undefined;
  const all = head.slice(headerLines).filter((row) => row.length > 0);
  const lines = all.filter((row) => !isDocumentMark(row) && row[0][0] !== "#");
  const tagAt = tagColumn(lines, header);
  const tagged = lines.filter((row) => row.length > 1 && asTag(row.at(tagAt)));
  const rows = [...Map.groupBy(tagged, (row) => row.length).values()].reduce(
    (most, group) => (group.length > most.length ? group : most),
    [],
  );
  const columns = rows[0]?.length ?? 0;
  // Empty cells are dropped from lines that tabs part, so the header may have more.
  const names = header?.length === columns ? header : [];
  const at: Places = {
    token:
      named(names, "token") ??
      (tagAt === 0 ? columns - 1 : Number(columns > 2 && rows.length > 1 && isNumbered(rows))),
    tag: tagAt < 0 ? columns - 1 : tagAt,
    note: named(names, "note"),
    sentence: named(names, "sentence"),
  };
  const paired = isPaired(rows, at);
  const firstTag = at.tag - Number(paired);
  Object.assign(at, furtherPlaces(rows, at.token, firstTag));
  const hasMarks = all.some(isDocumentMark);
  const isFree = firstTag > at.token + 1 && ![at.start, at.qualifiers].includes(at.token + 1);
  if (hasMarks && !header && isFree && holdsIds(all, at.token + 1)) at.note = at.token + 1;

  // "Hepatitis B", "Blood group O" and "Prov S-kalium" end in tags too, but are no file of them.
  const outside = rows.filter((row) => asTag(row[at.tag]) === OUTSIDE).length;
  const hasNames = rows.some(
    (row) => NAMED_TAG.test(row[at.tag]) || NAMED_TAG.test(row[at.tag - 1]),
  );
  const telling = hasMarks || outside >= 5 || (outside > 0 && hasNames) || (!!header && hasNames);
  // Nor is a table of notes whose last column is a sex or a blood group.
  const prose = rows.filter((row) =>
    row.some((field) => !asTag(field) && /\S +\S+ +\S|.{80}/.test(field)),
  );
  const isTokens = rows.length > 0 && (hasMarks || prose.length <= rows.length / 10);
  return {
    separator,
    headerLines,
    header: header?.join(),
    columns,
    at,
    documentMarks: hasMarks || at.note !== undefined,
    unspaced: isUnspaced(rows.map((row) => row[at.token]).join("")),
    likely: isTokens && rows.length >= lines.length / 2,
    plain: isTokens && telling && rows.length >= 0.75 * lines.length,
    paired,
  };
}

const layouts = new WeakMap<TextFile, Layout>();

export function layoutOf(file: TextFile): Layout {
  let layout = layouts.get(file);
  if (layout) return layout;
  const lines = file.headLines();
  layout = layoutUnder(lines, undefined);
  // Tabs that open a line may stand for empty cells, as under "Sentence #" or an unnamed index.
  if (layout.header && lines.some((line) => line[0] === "\t")) {
    const parted = layoutUnder(lines, "\t");
    const names = fieldsOf(lines[layout.headerLines - 1], parted);
    if (parted.likely && parted.columns === names.length) layout = parted;
  }
  for (const separator of layout.likely ? [] : [",", ";", "|", "\t"]) {
    const filled = lines.filter((line) => line.trim() !== "");
    if (filled.filter((line) => line.includes(separator)).length < filled.length / 2) continue;
    const parted = layoutUnder(lines, separator);
    if (parted.likely && !layout.likely) layout = parted;
  }
  layouts.set(file, layout);
  return layout;
}

/** Most notes hold nothing like a tag, and a folder of them should not wait for their layouts. */
export function isPlainConll(file: TextFile): boolean {
  return (
    /-DOCSTART-|(?:^|[\s,;|"])(?:[Oo](?![^\s,;|"])|[BI][-_])/.test(file.head) &&
    layoutOf(file).plain
  );
}
