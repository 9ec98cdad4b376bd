import { DIGIT, IDEOGRAPH, isUnspaced, kindOf, LETTER } from "../text/characters.ts";
import type { Span } from "../text/note.ts";
import { tidySpans } from "../text/spans.ts";
import { tagsToSpans } from "../text/tag-schemes.ts";
import type { Tokens } from "../text/tokens.ts";
import { asTag, fieldsOf } from "./conll-fields.ts";
import {
  isDocumentMark,
  layoutOf,
  NO_QUALIFIERS,
  QUALIFIER_CELL,
  type Layout,
} from "./conll-layout.ts";
import { BLANK_SPANS, report } from "./findings.ts";
import { checkNoteLength, idAt, type FormatOptions } from "./format.ts";
import { unescapeSpaces } from "./space-escapes.ts";
import type { TextFile } from "./text-file.ts";

interface Sentence {
  words: string[];
  /** For each tag column, a tag for each word. */
  tags: string[][];
  /** For each word, where the file has such a column. */
  offsets: number[];
  qualifiers: string[];
}

export interface ConllNote {
  id: string;
  text: string;
  /** The spans of each tag column. */
  layers: Span[][];
}

const ID_COMMENT = /^#\s*(?:sent_)?id(?:\s*=\s*|\s+)(\S+)/;
/** How corpora with nested entities write two tags in one cell. */
const STACKED = /[|;,][BIESLU]-/;
const SEVERAL_TAGS =
  "A token has several tags in one cell. Import nested spans as brat, JSONL or another format with offsets.";
const TITLE_HINT = "If this line is a title, start it with #.";
const LAYOUT_HINT = "A tab, a space, a comma or a semicolon must part them.";
/** Offsets that leave a wider gap between two tokens are not those of one text. */
const WIDEST_GAP = 200;

const isFilled = (gap: number): boolean => gap >= 0 && gap <= WIDEST_GAP;
const endOf = (word: string, start: number): number => start + Array.from(word).length;

function kindAtStart(word: string): number {
  const kind = kindOf(word.codePointAt(0)!);
  return kind === DIGIT ? LETTER : kind;
}

function needsSpace(before: string, word: string, unspaced: boolean): boolean {
  if (before === " " || word === " ") return false;
  const kind = kindAtStart(word);
  if (!unspaced) return kind !== IDEOGRAPH || kindAtStart(before) !== IDEOGRAPH;
  // Whole Latin words among Chinese ones must not run together.
  return kind === LETTER && kindAtStart(before) === LETTER && before.length + word.length > 2;
}

function qualify(spans: Span[], { starts }: Tokens, cells: string[]): void {
  let token = 0;
  for (const span of spans) {
    while (starts[token] < span.start) token++;
    // The head of the file may have had only blanks in a column of something else.
    if (cells[token] === NO_QUALIFIERS || !QUALIFIER_CELL.test(cells[token])) continue;
    span.qualifiers = Object.fromEntries(cells[token].split("|").map((name) => [name, true]));
  }
}

function assemble(id: string, sentences: Sentence[], layout: Layout): ConllNote {
  const all = sentences.flatMap(({ words }) => words);
  const unspaced =
    (layout.unspaced && all.every((word) => word.length === 1)) || isUnspaced(all.join(""));
  const layers = sentences[0].tags.map((): Span[] => []);
  let text = "";
  // In the file's own offsets: where the last token ended.
  let reached = layout.documentMarks ? 0 : sentences[0].offsets[0];
  for (const { words, tags, offsets, qualifiers } of sentences) {
    const tokens: Tokens = { starts: [], ends: [] };
    words.forEach((word, i) => {
      const breaks = i === 0 && text !== "";
      const gap = offsets[i] - reached;
      if (isFilled(gap)) text += (breaks && gap > 0 ? "\n" : "").padEnd(gap);
      else if (breaks) text += "\n";
      else if (i > 0 && needsSpace(words[i - 1], word, unspaced)) text += " ";
      if (offsets.length > 0) reached = endOf(word, offsets[i]);
      tokens.starts.push(text.length);
      text += word;
      tokens.ends.push(text.length);
    });
    tags.forEach((column, i) => {
      const spans = tagsToSpans(column, tokens);
      if (qualifiers.length > 0 && i === tags.length - 1) qualify(spans, tokens, qualifiers);
      for (const span of spans) {
        span.category = unescapeSpaces(span.category);
        layers[i].push(span);
      }
    });
  }
  return { id, text, layers };
}

/** Reads the tokens, and `tagColumns` columns of tags in any scheme. */
export async function* readConll(
  file: TextFile,
  options: FormatOptions,
  tagColumns: number,
): AsyncGenerator<ConllNote> {
  const layout = layoutOf(file);
  const { at } = layout;
  const columns = Math.max(layout.columns, tagColumns + 1);
  const afterTags = layout.columns > tagColumns ? Math.max(at.tag + 1, tagColumns) : columns;
  let marked = layout.documentMarks;
  let sentences: Sentence[] = [];
  let sentence: Sentence | undefined;
  let ownId: string | undefined;
  let sentenceId: string | undefined;
  let notes = 0;
  let [length, reached] = [0, 0];

  const bySentence = (): boolean => !marked && options.unit !== "file";
  const finish = (): ConllNote => {
    const position = idAt(file, ++notes);
    const isNamed = bySentence() || at.note !== undefined;
    const id = (isNamed ? ownId : undefined) ?? (marked || isNamed ? position : file.input.name);
    const { text, layers } = assemble(id, sentences, layout);
    const tidy = layers.map((spans) => tidySpans(text, spans));
    report(file, options, BLANK_SPANS, layers.flat().length - tidy.flat().length, `note ${notes}`);
    [sentences, sentence, ownId, length] = [[], undefined, undefined, 0];
    return { id, text, layers: tidy };
  };
  const refuse = (fields: string[], line: number): Error => {
    const wanted = tagColumns === 1 ? "a tag" : "a gold and a predicted tag";
    const cause = `Expected ${columns} columns, from a token to ${wanted} such as O or B-drug`;
    const found = fields.length === columns ? "" : `, but found ${fields.length}`;
    const isFirst = notes === 0 && sentences.length === 0;
    const hint = isFirst ? ` ${layout.columns > 0 ? TITLE_HINT : LAYOUT_HINT}` : "";
    return file.error("bad-file", `${cause}${found}.${hint}`, line);
  };
  /** Adds a token. Gives the note before it, if a column says that the token opens another. */
  const add = (fields: string[], tags: string[]): ConllNote | undefined => {
    const noteId = at.note === undefined ? undefined : unescapeSpaces(fields[at.note]) || ownId;
    const nextSentence = (at.sentence !== undefined && fields[at.sentence]) || sentenceId;
    const opensSentence = nextSentence !== sentenceId;
    const opensNote = noteId === undefined ? opensSentence && bySentence() : noteId !== ownId;
    const before = opensNote && sentences.length > 0 ? finish() : undefined;
    [ownId, sentenceId] = [noteId ?? ownId, nextSentence];
    if (!sentence || opensSentence) {
      sentences.push(
        (sentence = { words: [], tags: tags.map(() => []), offsets: [], qualifiers: [] }),
      );
    }
    sentence.words.push(fields[at.token] || " ");
    for (let i = 0; i < tagColumns; i++) sentence.tags[i].push(tags[i]);
    if (at.start) sentence.offsets.push(Number(fields[at.start]));
    if (at.qualifiers) sentence.qualifiers.push(fields[at.qualifiers]);
    const gap = at.start ? Number(fields[at.start]) - reached : 1;
    if (at.start) reached = endOf(fields[at.token], Number(fields[at.start]));
    length += fields[at.token].length + (isFilled(gap) ? gap : 1);
    return before;
  };

  for await (const { first, lines } of file.lines()) {
    for (let i = Math.max(0, layout.headerLines + 1 - first); i < lines.length; i++) {
      const line = lines[i];
      const fields = fieldsOf(line, layout);
      const isMark = isDocumentMark(fields);
      if (fields.length === 0 || isMark) {
        marked ||= isMark;
        sentence = undefined;
        if (sentences.length > 0 && (isMark || bySentence())) yield finish();
        continue;
      }
      // Chinese corpora tag spaces too, and the token is then lost among the separators.
      if (fields.length === columns - 1 && /^\s/.test(line)) fields.splice(at.token, 0, " ");
      const tags = fields.slice(afterTags - tagColumns, afterTags).map(asTag);
      if (fields.length === columns && tags.every((tag) => tag !== undefined)) {
        if (tags.some((tag) => STACKED.test(tag)))
          throw file.error("bad-file", SEVERAL_TAGS, first + i);
        const before = add(fields, tags);
        if (before) yield before;
        checkNoteLength(file, length, first + i);
      } else if (
        fields[0][0] === "#" &&
        (!sentence || (fields.length !== columns && !asTag(fields.at(-1))))
      ) {
        if (at.note === undefined) ownId ??= ID_COMMENT.exec(fields.join(" "))?.[1];
      } else if (fields.join() !== layout.header) throw refuse(fields, first + i);
    }
  }
  if (sentences.length > 0) yield finish();
}
