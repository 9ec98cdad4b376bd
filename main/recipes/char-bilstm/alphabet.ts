import { kindOf, MARK, SPACE } from "../../text/characters.ts";
import type { Tokens } from "../../text/tokens.ts";

/** Any white space, and what fills a window past the end of its note. */
const BLANK = 0;
const UNKNOWN = 1;

/** Character `i` is `text.slice(offsets[i], offsets[i + 1])`. */
export interface Characters {
  offsets: Int32Array;
  ids: Int32Array;
}

export function asTokens(offsets: Int32Array): Tokens {
  return { starts: [...offsets.subarray(0, -1)], ends: [...offsets.subarray(1)] };
}

/** A character takes the marks after it along, so an å reads the same however it is stored. */
function read(text: string, idOf: (codePoint: number) => number): Characters {
  const offsets = new Int32Array(text.length + 1);
  const ids = new Int32Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; count++) {
    const start = (offsets[count] = at);
    let codePoint = text.codePointAt(at)!;
    const blank = kindOf(codePoint) === SPACE;
    at += codePoint > 0xffff ? 2 : 1;
    const bare = at;
    for (let mark; !blank && at < text.length && kindOf((mark = text.codePointAt(at)!)) === MARK;) {
      at += mark > 0xffff ? 2 : 1;
    }
    if (at > bare) codePoint = text.slice(start, at).normalize("NFC").codePointAt(0)!;
    ids[count] = blank ? BLANK : idOf(codePoint);
  }
  offsets[count] = text.length;
  return { offsets: offsets.subarray(0, count + 1), ids: ids.subarray(0, count) };
}

export class Alphabet {
  readonly codePoints: Int32Array;
  readonly size: number;
  readonly #ids: Map<number, number>;

  constructor(codePoints: Int32Array) {
    this.codePoints = codePoints;
    this.size = codePoints.length + 2;
    this.#ids = new Map(Array.from(codePoints, (codePoint, i) => [codePoint, i + 2]));
  }

  /** Characters seen only once stay unknown, which teaches the network what to do with those. */
  static of(texts: string[]): Alphabet {
    const counts = new Map<number, number>();
    const count = (codePoint: number): number =>
      counts.set(codePoint, (counts.get(codePoint) ?? 0) + 1).size;
    for (const text of texts) read(text, count);
    const repeated = [...counts.keys()].filter((codePoint) => counts.get(codePoint)! > 1);
    return new Alphabet(Int32Array.from(repeated).sort());
  }

  read(text: string): Characters {
    return read(text, (codePoint) => this.#ids.get(codePoint) ?? UNKNOWN);
  }
}
