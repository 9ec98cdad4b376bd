export type SymbolDecoder = (font: string | undefined, text: string) => string;

const SYMBOL_FONT = /^(?:symbol|w(?:ing|eb)dings(?: [23])?)$/i;

export function isSymbolFont(font: string | undefined): font is string {
  return SYMBOL_FONT.test(font ?? "");
}

/** In the font Symbol an "m" is shown as "μ": read as it is stored, 5 μg would become 5 mg. */
export async function symbolDecoder(): Promise<SymbolDecoder> {
  const { codePoint } = await import("dingbat-to-unicode");
  return (font, text) =>
    isSymbolFont(font)
      ? text.replace(
          /[!-\xff\uf020-\uf0ff]/g,
          (sign) => codePoint(font, sign.charCodeAt(0) & 0xff)?.string ?? sign,
        )
      : text;
}
