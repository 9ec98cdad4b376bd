import { hash } from "node:crypto";
import type { Note } from "../../text/note.ts";
import { checkNoteLength, type Format, type FormatOptions } from "../format.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf } from "./attributes.ts";
import { rangeFrom } from "./json-fields.ts";
import { RELATIONS, REPEATED } from "./left-out.ts";
import { place, teller, type Mark } from "./marks.ts";

const PASSAGE = /^([^\t|]+)\|([ta])\|/;

interface Article {
  id: string;
  line: number;
  /** The title, one character, and the abstract. */
  text: string;
  marks: Mark[];
  relations: number;
}

async function* articlesIn(file: TextFile): AsyncGenerator<Article> {
  let article: Article | undefined;
  for await (const { first, lines } of file.lines()) {
    for (const [i, line] of lines.entries()) {
      if (line.trim() === "") continue;
      const [prefix, id, part] = PASSAGE.exec(line) ?? [];
      if (prefix) {
        const text = line.slice(prefix.length);
        if (part === "a" && article?.id === id) article.text += `\n${text}`;
        else {
          if (article) yield article;
          article = { id, line: first + i, text, marks: [], relations: 0 };
        }
        checkNoteLength(file, article.text.length, first + i);
        continue;
      }
      const [owner, start, end, quoted, category, codes = "", parts = ""] = line.split("\t");
      const isMention = /^\d+$/.test(start);
      if (owner !== article?.id || (isMention ? category : end) === undefined) {
        const cause = "This is not a PubTator title or abstract, or a mention in the one above it.";
        throw file.error("bad-file", cause, first + i);
      }
      if (!isMention) article.relations++;
      else {
        // The seventh column spells out the mentions within one such as "renal or hepatic failure".
        const details = detailsOf([
          ["codes", codes],
          ["parts", parts.trim()],
        ]);
        const where = `line ${first + i}`;
        article.marks.push({ ranges: [rangeFrom(start, end)], category, quoted, details, where });
      }
    }
  }
  if (article) yield article;
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const tell = teller(file, options);
  const seen = new Set<string>();
  for await (const { id, line, text, marks, relations } of articlesIn(file)) {
    const said = marks.map(({ ranges, category, details }) => [ranges, category, details]);
    const key = hash("sha256", JSON.stringify([id, text, said]), "base64");
    if (seen.has(key)) tell(REPEATED, 1, `line ${line}`);
    else {
      seen.add(key);
      tell(RELATIONS, relations, `line ${line}`);
      yield { id, text, spans: place(text, marks, "code points", tell) };
    }
  }
}

export const pubtator: Format = {
  extensions: ["pubtator"],
  recognises: (file) => /^\s*([^\s|]+)\|t\|.*[\r\n]+\1(?:\|a\||\t\d)/.test(file.head),
  read,
};
