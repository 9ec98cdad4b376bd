import type { Range, Span } from "./note.ts";

/** From the ASCII character to its full-width form, which Chinese input methods type. */
const FULL_WIDTH = 0xfee0;
/** Stands between the fragments of a discontinuous mention. */
export const GAP = " … ";

export function narrow(code: number): number {
  return code > 0x20 + FULL_WIDTH && code < 0x7f + FULL_WIDTH ? code - FULL_WIDTH : code;
}

function spellings(character: string): string {
  const forms = [character, character.normalize("NFC"), character.normalize("NFD")];
  const code = narrow(character.charCodeAt(0));
  if (character.length === 1 && code > 0x20 && code < 0x7f) {
    forms.push(String.fromCharCode(code), String.fromCharCode(code + FULL_WIDTH));
  }
  const escaped = Array.from(new Set(forms), (form) => RegExp.escape(form));
  // A class is searched for several times faster than alternatives are.
  const isSingle = forms.every((form) => form.length === 1);
  return isSingle ? `[${escaped.join("")}]` : `(?:${escaped.join("|")})`;
}

/** Finds the query as plain text, in any letter case, width, Unicode form and spacing. */
export function patternOf(query: string): RegExp {
  const words = query.trim().split(/\s+/);
  const source = words.map((word) => (word.match(/.\p{M}*/gu) ?? []).map(spellings).join(""));
  // An "a" followed by a combining ring is an "å".
  return new RegExp(`${source.join("\\s+")}(?![\\u0300-\\u036f])`, "giu");
}

export function findAll(text: string, query: string): Range[] {
  if (query.trim() === "") return [];
  return Array.from(text.matchAll(patternOf(query)), ({ index, 0: hit }) => ({
    start: index,
    end: index + hit.length,
  }));
}

/** A span's text on one line. */
export function mentionOf(text: string, span: Range & Pick<Span, "fragments">): string {
  const whole = span.fragments
    ? span.fragments.map(({ start, end }) => text.slice(start, end)).join(GAP)
    : text.slice(span.start, span.end);
  return whole.replaceAll(/\s+/g, " ");
}

/** Equal for the spellings that count as one mention. */
export function mentionKey(mention: string): string {
  return mention.normalize("NFC").toLowerCase();
}
