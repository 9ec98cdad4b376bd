import { foldToken } from "../../learning/embeddings.ts";
import { kindOf, SYMBOL } from "../../text/characters.ts";
import { sentenceEnds } from "../../text/sentences.ts";
import { tokenize, type Tokens } from "../../text/tokens.ts";

/** The tokens of a text that are not punctuation, folded, each with the number of its sentence. */
export interface Words extends Tokens {
  forms: string[];
  sentences: number[];
}

export function wordsOf(text: string): Words {
  const tokens = tokenize(text);
  const words: Words = { starts: [], ends: [], forms: [], sentences: [] };
  let t = 0;
  sentenceEnds(text, tokens).forEach((end, sentence) => {
    for (; t < end; t++) {
      if (kindOf(text.codePointAt(tokens.starts[t])!) === SYMBOL) continue;
      words.starts.push(tokens.starts[t]);
      words.ends.push(tokens.ends[t]);
      words.forms.push(foldToken(text.slice(tokens.starts[t], tokens.ends[t])));
      words.sentences.push(sentence);
    }
  });
  return words;
}

/** Inverse document frequencies, with a sentence as the document: a note may be a whole book. */
export class Frequencies {
  sentences: number;
  readonly counts: Map<string, number>;

  constructor(sentences = 0, counts = new Map<string, number>()) {
    this.sentences = sentences;
    this.counts = counts;
  }

  add({ forms, sentences }: Words): void {
    const seen = new Set<string>();
    forms.forEach((form, i) => {
      if (sentences[i] !== sentences[i - 1]) {
        this.sentences++;
        seen.clear();
      }
      if (!seen.has(form)) this.counts.set(form, (this.counts.get(form) ?? 0) + 1);
      seen.add(form);
    });
  }

  /** A word that was never seen counts as seen once. */
  idf(form: string): number {
    return Math.log((this.sentences + 1) / (this.counts.get(form) ?? 1));
  }
}
