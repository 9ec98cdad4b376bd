import { hashOf, KeyIndex, mix } from "../../learning/keys.ts";
import type { Tokens } from "../../text/tokens.ts";
import { fold, wordKey } from "./spelling.ts";

/** The form that stands between notes. */
export const PADDING = 0;

/** Numbers the distinct tokens as they are written, so that each is analysed only once. */
export class Forms {
  readonly written: string[] = [""];
  /** The key of each form once it is folded. */
  readonly words: number[] = [wordKey("")];
  readonly #single = new Int32Array(0x10000);
  readonly #hashes = new KeyIndex();
  readonly #formOfHash: number[] = [PADDING];

  read(text: string, { starts, ends }: Tokens): Int32Array {
    const forms = new Int32Array(starts.length);
    const single = this.#single;
    for (let i = 0; i < forms.length; i++) {
      const start = starts[i];
      forms[i] =
        ends[i] === start + 1
          ? (single[text.charCodeAt(start)] ||= this.#add(text[start]))
          : this.#find(text, start, ends[i]);
    }
    return forms;
  }

  /** Makes no string unless the token is new. */
  #find(text: string, start: number, end: number): number {
    for (let hash = hashOf(text, 1, start, end); ; hash = mix(hash, 1)) {
      const id = this.#hashes.add(hash);
      // A plain slice would keep the whole note in memory.
      const form = (this.#formOfHash[id] ??= this.#add(structuredClone(text.slice(start, end))));
      const known = this.written[form];
      if (known.length === end - start && text.startsWith(known, start)) return form;
    }
  }

  #add(token: string): number {
    this.words.push(wordKey(fold(token)));
    return this.written.push(token) - 1;
  }
}
