import { TextFile } from "../text-file.ts";
import { HIDDEN_TEXT } from "../tools/left-out.ts";
import { teller } from "../tools/marks.ts";
import { DOCUMENT_BYTES, type TextOf } from "./document.ts";
import { RunningText } from "./running-text.ts";

const DEEPEST = 1000;
const UNSEEN = /^(?:title|script|style|template|noscript|xml)$/;
const STRUCK = /^(?:del|s|strike)$/;
const BLOCK =
  /^(?:p|div|h\d|li|[uod]l|d[dt]|table|caption|pre|hr|blockquote|section|article|header|footer|address|fieldset|legend|figcaption)$/;

export const htmlText: TextOf = async (bytes, options) => {
  const { Parser } = await import("htmlparser2");
  const file = new TextFile(bytes, options);
  const text = new RunningText(bytes);
  /** For each open element, how the text within it is shown. */
  const modes: ("flowing" | "verbatim" | "unseen")[] = [];
  const tell = teller(bytes, options);
  let space = "";
  let raised = 0;
  const edge = (name: string): void => {
    if (BLOCK.test(name) && text.inLine) text.endParagraph();
  };
  const parser = new Parser({
    onopentag(name, { style = "", hidden, type = "", checked }) {
      const outer = modes.at(-1) ?? "flowing";
      const isStruck = STRUCK.test(name) || /text-decoration[^;]*line-through/.test(style);
      if (isStruck && outer !== "unseen") tell(HIDDEN_TEXT);
      if (name === "sup") raised++;
      const isUnseen =
        isStruck || UNSEEN.test(name) || hidden !== undefined || /display:\s*none/.test(style);
      const isVerbatim = name === "pre" || /white-space:\s*pre/.test(style);
      const mode = outer === "unseen" || isUnseen ? "unseen" : isVerbatim ? "verbatim" : outer;
      if (modes.push(mode) > DEEPEST) {
        throw file.error("too-large", `HTML may nest ${DEEPEST} deep at most.`);
      }
      if (mode === "unseen") return;
      if (name === "br") text.endParagraph();
      else if (name === "tr") text.startRow();
      else if (name === "input" && /^(?:checkbox|radio)$/i.test(type)) {
        if (text.inLine) text.add(space);
        text.addCheckbox(checked !== undefined);
        space = "";
      } else edge(name);
    },
    ontext(given) {
      const mode = modes.at(-1) ?? "flowing";
      if (mode === "verbatim") text.add(given);
      if (mode !== "flowing") return;
      for (const [i, word] of given.split(/[ \t\r\n\f]+/).entries()) {
        if (i > 0) space = " ";
        if (word === "") continue;
        text.add(text.inLine ? space + word : word, raised > 0);
        space = "";
      }
    },
    onclosetag(name) {
      if (name === "sup") raised--;
      if (modes.pop() === "unseen") return;
      if (name === "td" || name === "th") text.endCell();
      else if (name === "tr") text.endRow();
      else edge(name);
    },
  });
  parser.end(await file.text("An HTML file", DOCUMENT_BYTES));
  return text.toString();
};
