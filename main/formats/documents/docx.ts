import { EMBEDDED, HIDDEN_TEXT, MARGINS } from "../tools/left-out.ts";
import { teller, type Tell } from "../tools/marks.ts";
import type { XmlListener } from "../tools/xml.ts";
import type { TextOf } from "./document.ts";
import { parsePart, withPackage } from "./office-package.ts";
import { RunningText } from "./running-text.ts";
import { symbolDecoder, type SymbolDecoder } from "./symbol-fonts.ts";

const BODY = /^word\/document\d*\.xml$/;
const NOTES = /^word\/(?:foot|end)notes\.xml$/;
const MARGIN = /^word\/(?:header\d*|footer\d*|comments)\.xml$/;

/** Tracked deletions, settings, and the copy of a text box that is there for old programs. */
const NOT_TEXT = /^(?:del|moveFrom|pPr|rPrChange|Fallback|rt)$/;
const UNSEEN = /^(?:vanish|d?strike)$/;
const SIGNS = new Map(
  Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }),
);

const isOn = (value = ""): boolean => !/^(?:0|false|off)$/.test(value);
const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

function wordListener(text: RunningText, symbols: SymbolDecoder, tell: Tell): XmlListener {
  let skipped = 0;
  let inText = false;
  let run: { font?: string; hidden?: boolean; raised?: boolean } = {};
  /** A checkbox or drop-down of a form, whose answer is in no run of text. */
  let field: { entries: string[]; default?: string; answer?: string } = { entries: [] };
  return {
    open({ name: tag, attributes }) {
      const name = localName(tag);
      const given = (key: string): string | undefined => attributes[tag.replace(/[^:]*$/, key)];
      if (skipped > 0 || NOT_TEXT.test(name)) {
        if (skipped++ === 0 && name === "del") tell(HIDDEN_TEXT);
      } else if (name === "r") run = {};
      else if (name === "t") inText = true;
      else if (name === "rFonts") run.font = given("ascii");
      else if (UNSEEN.test(name)) run.hidden ||= isOn(given("val"));
      else if (name === "vertAlign") run.raised = given("val") === "superscript";
      else if (name === "ffData") field = { entries: [] };
      else if (name === "listEntry") field.entries.push(given("val") ?? "");
      else if (name === "default") field.default = given("val") ?? "1";
      else if (name === "checked" || name === "result") field.answer = given("val") ?? "1";
      else if (name === "altChunk") tell(EMBEDDED);
      else if (name === "txbxContent" && text.inLine) text.endParagraph();
      else if (name === "sym") {
        text.add(symbols(given("font"), String.fromCharCode(parseInt(given("char") ?? "20", 16))));
      } else if (!run.hidden) text.add(SIGNS.get(name) ?? "");
    },
    text(given) {
      if (inText && run.hidden) tell(HIDDEN_TEXT);
      else if (inText) text.add(symbols(run.font, given), run.raised);
    },
    close(tag) {
      const name = localName(tag);
      if (skipped > 0) skipped--;
      else if (name === "t") inText = false;
      else if (name === "checkBox") text.addCheckbox(isOn(field.answer ?? field.default ?? "0"));
      else if (name === "ddList")
        text.add(field.entries[Number(field.answer ?? field.default ?? 0)] ?? "");
      else if (name === "p") text.endParagraph();
      else if (name === "tc") text.endCell();
      else if (name === "tr") text.endRow();
    },
  };
}

/** The body as Word shows it with all changes accepted, then any footnotes. */
export const docxText: TextOf = async (file, options) => {
  const tell = teller(file, options);
  const symbols = await symbolDecoder();
  return withPackage(file, "a DOCX", BODY, async (partsLike) => {
    const textsOf = async (pattern: RegExp): Promise<string[]> => {
      const texts: string[] = [];
      for (const part of partsLike(pattern)) {
        const text = new RunningText(file);
        await parsePart(part, wordListener(text, symbols, tell));
        texts.push(text.toString());
      }
      return texts.filter((text) => text.trim() !== "");
    };
    tell(MARGINS, (await textsOf(MARGIN)).length);
    const notes = (await textsOf(NOTES)).map((text) => text.trim());
    return [...(await textsOf(BODY)), ...notes].join("\n\n");
  });
};
