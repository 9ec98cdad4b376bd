export const SPACE = 1;
export const LETTER = 2;
export const DIGIT = 3;
/** Han and kana, which are written without spaces. */
export const IDEOGRAPH = 4;
/** Belongs to the character before it: accents, variation selectors, joiners, skin tones. */
export const MARK = 5;
export const SYMBOL = 6;

const patterns: [RegExp, number][] = [
  [/[\s\p{Cc}\u200b]/u, SPACE],
  [/[\p{M}\p{Cf}\p{Emoji_Modifier}]/u, MARK],
  [/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u, IDEOGRAPH],
  [/\p{L}/u, LETTER],
  [/\p{N}/u, DIGIT],
];

// Filled on first sight of each character: a regular expression for each would be ten times slower.
const kinds = new Uint8Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (kinds[codePoint] = patterns.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL);
}

export function kindOf(codePoint: number): number {
  return kinds[codePoint] || classify(codePoint);
}

/** Whether a text is mainly in a script without spaces. An ideograph weighs as four letters. */
export function isUnspaced(text: string): boolean {
  // Every ideograph lies this high, and most texts have no such character.
  if (!/[\u2e80-\uffff]/.test(text)) return false;
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const kind = kindOf(text.codePointAt(i)!);
    if (kind === IDEOGRAPH) balance += 4;
    else if (kind === LETTER) balance -= 1;
  }
  return balance > 0;
}
