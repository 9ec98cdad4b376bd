import type { Note, Range } from "../text/note.ts";
import { baseNounPhrases, type Word } from "./base-noun-phrases.ts";
import { checkNoteLength, idAt, type Format } from "./format.ts";
import type { TextFile } from "./text-file.ts";

// https://universaldependencies.org/format.html
const WORD_LINE = /^\d+(?:[-.]\d+)?\t[^\t]+(?:\t[^\t]*){8}$/;

class Sentence {
  id: string | undefined;
  text = "";
  readonly words: Word[] = [];
  #space = "";
  #token: Range = { start: 0, end: 0 };
  /** The last word of a contraction such as "du" (de le), whose words all share its range. */
  #contractedTo = 0;

  add([id, form, , pos, , , head, relation, , misc]: string[]): void {
    const isEmptyNode = id.includes(".");
    if (isEmptyNode) return;
    const [first, last] = id.split("-").map(Number);
    if (first > this.#contractedTo) {
      const start = this.text.length + this.#space.length;
      this.text += this.#space + form;
      this.#token = { start, end: this.text.length };
      this.#space = misc.includes("SpaceAfter=No") ? "" : " ";
    }
    if (last) this.#contractedTo = last;
    else this.words.push({ ...this.#token, pos, head: Number(head) - 1, relation });
  }
}

async function* read(file: TextFile): AsyncGenerator<Note> {
  let sentence = new Sentence();
  let notes = 0;
  const finish = (): Note => {
    const { id, text, words } = sentence;
    sentence = new Sentence();
    notes++;
    return { id: id ?? idAt(file, notes), text, spans: baseNounPhrases(words) };
  };
  for await (const { first, lines } of file.lines()) {
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i].trim();
      if (line === "") {
        if (sentence.words.length > 0) yield finish();
      } else if (line[0] === "#") {
        sentence.id ??= /^#\s*sent_id\s*=\s*(.+)/.exec(line)?.[1];
      } else if (WORD_LINE.test(line)) {
        if (/^1[\t-]/.test(line) && sentence.words.length > 0) yield finish();
        sentence.add(line.split("\t"));
        checkNoteLength(file, sentence.text.length, first + i);
      } else {
        const cause = "A word in CoNLL-U has ten columns parted by tabs, the first a number.";
        throw file.error("bad-file", cause, first + i);
      }
    }
  }
  if (sentence.words.length > 0) yield finish();
}

/** A treebank: a note a sentence, with its base noun phrases as spans of the category NP. */
export const conllu: Format = {
  extensions: ["conllu"],
  recognises(file) {
    const line = file.headLines().find((text) => text.trim() !== "" && text[0] !== "#") ?? "";
    return WORD_LINE.test(line) && /^1(?:\t[^\t]+\t[^\t]+\t[A-Z]+\t|-)/.test(line);
  },
  read,
};
