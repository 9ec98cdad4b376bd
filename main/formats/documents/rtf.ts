import { TextDecoder } from "node:util";
import type { ByteFile } from "../byte-file.ts";
import { LIMITS } from "../limits.ts";
import { HIDDEN_TEXT, MARGINS } from "../tools/left-out.ts";
import { teller, type Tell } from "../tools/marks.ts";
import { DOCUMENT_BYTES, type TextOf } from "./document.ts";
import { CHARSETS, CODE_PAGES, MARGIN, NOT_TEXT, SIGNS } from "./rtf-words.ts";
import { RunningText } from "./running-text.ts";
import { isSymbolFont, symbolDecoder, type SymbolDecoder } from "./symbol-fonts.ts";

/** A control word with its number, an escaped byte, a control symbol, a brace, or plain text. */
const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;

/** What holds until a group's closing brace. */
interface Group {
  holds: "text" | "fonts" | "other";
  hidden: boolean;
  struck?: boolean;
  raised?: boolean;
  font: number;
  /** How many characters follow each `\u`, for readers that know no Unicode. */
  fallback: number;
}

class RtfReader {
  readonly text: RunningText;
  readonly #file: ByteFile;
  readonly #tell: Tell;
  readonly #symbols: SymbolDecoder;
  readonly #outer: Group[] = [];
  readonly #fonts = new Map<number, { name: string; codePage?: number }>();
  #group: Group = { holds: "text", hidden: false, font: 0, fallback: 1 };
  #codePage = 1252;
  #usualFont = 0;
  /** Not yet decoded, since one Chinese character is two escapes. */
  #bytes = "";
  #toSkip = 0;

  constructor(file: ByteFile, tell: Tell, symbols: SymbolDecoder) {
    this.text = new RunningText(file);
    this.#file = file;
    this.#tell = tell;
    this.#symbols = symbols;
  }

  get #isShown(): boolean {
    return this.#group.holds === "text" && !this.#group.hidden && !this.#group.struck;
  }

  #decode(codePage: number): string {
    try {
      const decoder = new TextDecoder(CODE_PAGES[codePage] ?? `windows-${codePage}`, {
        fatal: true,
      });
      return decoder.decode(Buffer.from(this.#bytes, "latin1"));
    } catch {
      throw this.#file.error(
        "bad-encoding",
        `This RTF does not decode in its code page, ${codePage}.`,
      );
    }
  }

  #flush(): void {
    if (this.#bytes === "") return;
    const font = this.#fonts.get(this.#group.font);
    if (this.#group.holds === "fonts" && font) font.name += this.#bytes.replace(";", "");
    else if (this.#isShown) {
      const isRaw = isSymbolFont(font?.name) || !/[\x80-\xff]/.test(this.#bytes);
      const text = isRaw ? this.#bytes : this.#decode(font?.codePage ?? this.#codePage);
      this.text.add(this.#symbols(font?.name, text), this.#group.raised);
    } else if (this.#group.holds === "text" && this.#bytes.trim()) this.#tell(HIDDEN_TEXT);
    this.#bytes = "";
  }

  #show(word: string, number: number): void {
    if (word === "par" || word === "sect") this.text.endParagraph();
    else if (word === "trowd") this.text.startRow();
    else if (word === "cell" || word === "nestcell") this.text.endCell();
    else if (word === "row" || word === "nestrow") this.text.endRow();
    else if (word !== "u") this.text.add(SIGNS.get(word) ?? "");
    else {
      const sign = String.fromCharCode(number);
      const font = this.#fonts.get(this.#group.font)?.name;
      this.text.add(sign >= "\uf000" ? this.#symbols(font, sign) : sign);
    }
  }

  #control(word: string, number = 1): void {
    const group = this.#group;
    if (group.holds === "other") return;
    if (word === "fonttbl") group.holds = "fonts";
    else if (word === "*" || NOT_TEXT.test(word)) group.holds = "other";
    else if (MARGIN.test(word)) {
      group.holds = "other";
      this.#tell(MARGINS);
    } else if (word === "ansicpg") this.#codePage = number || this.#codePage;
    else if (word === "deff") group.font = this.#usualFont = number;
    else if (word === "plain")
      Object.assign(group, { font: this.#usualFont, hidden: false, struck: false, raised: false });
    else if (word === "strike" || word === "striked") group.struck = number !== 0;
    else if (/^(?:super|sub|nosupersub)$/.test(word))
      group.raised = word === "super" && number !== 0;
    else if (word === "v" || word === "deleted") group.hidden = number !== 0;
    else if (word === "uc") group.fallback = Math.max(0, number);
    else if (word === "f") {
      group.font = number;
      if (group.holds === "fonts") this.#fonts.set(number, { name: "" });
    } else if (word === "fcharset") {
      this.#fonts.set(group.font, { name: "", codePage: CHARSETS[number] });
    } else if (this.#isShown) this.#show(word, number);
    if (word === "u") this.#toSkip = group.fallback;
  }

  read(source: string): void {
    const tokens = new RegExp(TOKEN);
    for (let token; (token = tokens.exec(source));) {
      const [, word, digits, hex, symbol, brace, plain] = token;
      const escaped = symbol && "\\{}".includes(symbol) ? symbol : undefined;
      const bytes = hex ? String.fromCharCode(parseInt(hex, 16)) : (plain ?? escaped);
      if (bytes !== undefined) {
        if (this.#group.holds !== "other") this.#bytes += bytes.slice(this.#toSkip);
        this.#toSkip = Math.max(0, this.#toSkip - bytes.length);
        continue;
      }
      this.#flush();
      this.#toSkip = 0;
      if (word === "bin") tokens.lastIndex += Math.max(0, Number(digits ?? 0));
      else if (!brace) this.#control(word ?? symbol, digits === undefined ? undefined : +digits);
      else if (brace === "}") {
        this.#group = this.#outer.pop()!;
        if (this.#outer.length === 0) return;
      } else if (this.#outer.push({ ...this.#group }) > LIMITS.nesting) {
        throw this.#file.error("too-large", `RTF may nest ${LIMITS.nesting} deep at most.`);
      }
    }
    throw this.#file.error("bad-file", "This RTF ends too early.");
  }
}

export const rtfText: TextOf = async (file, options) => {
  const source = (await file.bytes("An RTF file", DOCUMENT_BYTES)).toString("latin1");
  const start = source.slice(0, 100).indexOf("{\\rtf");
  if (start < 0) throw file.error("bad-file", "This is not an RTF file.");
  const reader = new RtfReader(file, teller(file, options), await symbolDecoder());
  reader.read(source.slice(start));
  return reader.text.toString();
};
