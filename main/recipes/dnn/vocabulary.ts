import { foldToken } from "../../learning/embeddings.ts";
import { tokenize, type Tokens } from "../../text/tokens.ts";

/** The paper's pseudo word, which fills a window past either end of a sentence. */
export const PADDING = 0;
const UNKNOWN = 1;
/** The row of the first real token. */
export const FIRST_TOKEN = 2;
const MOST_TOKENS = 100_000;

function* wordsOf(text: string, { starts, ends }: Tokens): Generator<string> {
  for (let i = 0; i < starts.length; i++) yield text.slice(starts[i], ends[i]);
}

/** The commonest first. Those seen once stay unknown, which teaches the network about unknowns. */
export function repeatedTokens(texts: string[], most = MOST_TOKENS): string[] {
  const written = new Map<string, number>();
  for (const text of texts) {
    for (const word of wordsOf(text, tokenize(text)))
      written.set(word, (written.get(word) ?? 0) + 1);
  }
  const counts = new Map<string, number>();
  for (const [word, count] of written) {
    const token = foldToken(word);
    counts.set(token, (counts.get(token) ?? 0) + count);
  }
  const repeated = [...counts].filter(([token, count]) => count > 1 && !/\s/.test(token));
  return repeated
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([token]) => token);
}

export class Vocabulary {
  readonly tokens: string[];
  readonly size: number;
  readonly #ids: Map<string, number>;

  constructor(tokens: string[]) {
    this.tokens = tokens;
    this.size = FIRST_TOKEN + tokens.length;
    this.#ids = new Map(tokens.map((token, i) => [token, FIRST_TOKEN + i]));
  }

  idOf(word: string): number {
    return this.#ids.get(word) ?? this.#ids.get(foldToken(word)) ?? UNKNOWN;
  }

  read(text: string, tokens: Tokens): Int32Array {
    return Int32Array.from(wordsOf(text, tokens), (word) => this.idOf(word));
  }
}
