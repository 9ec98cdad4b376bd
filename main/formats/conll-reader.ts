import { DIGIT, IDEOGRAPH, isUnspaced, kindOf, LETTER } from "../text/characters.ts";
import type { Span } from "../text/note.ts";
import { tidySpans } from "../text/spans.ts";
import { tagsToSpans } from "../text/tag-schemes.ts";
import type { Tokens } from "../text/tokens.ts";
import { asTag, DOCUMENT_MARK, fieldsOf, layoutOf, type Layout } from "./conll-layout.ts";
import { checkNoteLength, idAt, type FormatOptions } from "./format.ts";
import { unescapeSpaces } from "./space-escapes.ts";
import type { TextFile } from "./text-file.ts";

interface Sentence {
  words: string[];
  /** For each tag column, a tag for each word. */
  tags: string[][];
}

export interface ConllNote {
  id: string;
  text: string;
  /** The spans of each tag column. */
  layers: Span[][];
}

const ID_COMMENT = /^#\s*(?:sent_)?id(?:\s*=\s*|\s+)(\S+)/;
const TITLE_HINT = "If this line is a title, start it with #.";
const LAYOUT_HINT = "The tag must come last, after a tab or a space, without quotation marks.";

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

function assemble(id: string, sentences: Sentence[], layout: Layout): ConllNote {
  const all = sentences.flatMap(({ words }) => words);
  const unspaced =
    (layout.unspaced && all.every((word) => word.length === 1)) || isUnspaced(all.join(""));
  const layers = sentences[0].tags.map((): Span[] => []);
  let text = "";
  for (const { words, tags } of sentences) {
    if (text !== "") text += "\n";
    const tokens: Tokens = { starts: [], ends: [] };
    words.forEach((word, i) => {
      if (i > 0 && needsSpace(words[i - 1], word, unspaced)) text += " ";
      tokens.starts.push(text.length);
      text += word;
      tokens.ends.push(text.length);
    });
    tags.forEach((column, i) => {
      for (const span of tagsToSpans(column, tokens)) {
        span.category = unescapeSpaces(span.category);
        layers[i].push(span);
      }
    });
  }
  return { id, text, layers: layers.map((spans) => tidySpans(text, spans)) };
}

/** Reads the tokens, and the last `tagColumns` columns as tags of any scheme. */
export async function* readConll(
  file: TextFile,
  { unit }: FormatOptions,
  tagColumns: number,
): AsyncGenerator<ConllNote> {
  const layout = layoutOf(file);
  const columns = Math.max(layout.columns, tagColumns + 1);
  let marked = layout.documentMarks;
  let sentences: Sentence[] = [];
  let sentence: Sentence | undefined;
  let ownId: string | undefined;
  let notes = 0;
  let length = 0;

  const bySentence = (): boolean => !marked && unit !== "file";
  const finish = (): ConllNote => {
    const position = idAt(file, ++notes);
    const id = bySentence() ? (ownId ?? position) : marked ? position : file.input.name;
    const note = assemble(id, sentences, layout);
    [sentences, sentence, ownId, length] = [[], undefined, undefined, 0];
    return note;
  };
  const add = (line: string, fields: string[], at: number): void => {
    // Chinese corpora tag spaces too, and the token is then lost among the separators.
    if (fields.length === columns - 1 && /^\s/.test(line))
      fields.splice(layout.tokenColumn, 0, " ");
    const tags = fields.slice(-tagColumns).map(asTag);
    if (fields.length === columns && tags.every((tag) => tag !== undefined)) {
      if (!sentence) sentences.push((sentence = { words: [], tags: tags.map(() => []) }));
      sentence.words.push(fields[layout.tokenColumn]);
      for (let i = 0; i < tagColumns; i++) sentence.tags[i].push(tags[i]);
      checkNoteLength(file, (length += fields[layout.tokenColumn].length + 1), at);
    } else if (line[0] === "#" && (!sentence || fields.length !== columns)) {
      ownId ??= ID_COMMENT.exec(line)?.[1];
    } else {
      const wanted = tagColumns === 1 ? "a tag" : "a gold and a predicted tag";
      const cause = `Expected ${columns} columns, from a token to ${wanted} such as O or B-drug`;
      const found = fields.length === columns ? "" : `, but found ${fields.length}`;
      const isFirst = notes === 0 && sentences.length === 0;
      const hint = isFirst ? ` ${layout.columns > 0 ? TITLE_HINT : LAYOUT_HINT}` : "";
      throw file.error("bad-file", `${cause}${found}.${hint}`, at);
    }
  };

  for await (const { first, lines } of file.lines()) {
    for (let i = Math.max(0, layout.headerLines + 1 - first); i < lines.length; i++) {
      const fields = fieldsOf(lines[i]);
      const isMark = fields.length > 0 && fields[0].startsWith(DOCUMENT_MARK);
      if (fields.length > 0 && !isMark) {
        add(lines[i], fields, first + i);
        continue;
      }
      marked ||= isMark;
      sentence = undefined;
      if (sentences.length > 0 && (isMark || bySentence())) yield finish();
    }
  }
  if (sentences.length > 0) yield finish();
}
