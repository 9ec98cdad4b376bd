import { checkNoteLength } from "../format.ts";
import { HIDDEN_TEXT, MARGINS } from "../tools/left-out.ts";
import { teller } from "../tools/marks.ts";
import type { TextOf } from "./document.ts";
import { parsePart, withPackage } from "./office-package.ts";
import { RunningText } from "./running-text.ts";

const CONTENT = /^content\.xml$/;
const STYLES = /^styles\.xml$/;
const PARAGRAPH = /^text:[ph]$/;
const MARGIN = /^(?:office:annotation|text:note)$/;
const NOT_TEXT = /^(?:text:tracked-changes|svg:(?:title|desc)|office:binary-data)$/;

export const odtText: TextOf = (file, options) =>
  withPackage(file, "an ODT", CONTENT, async (partsLike) => {
    const tell = teller(file, options);
    const text = new RunningText(file);
    let [skipped, paragraphs] = [0, 0];
    let style = "";
    const [struck, raised] = [new Set<string>(), new Set<string>()];
    /** For each open span, whether it is raised. */
    const spans: boolean[] = [];
    await parsePart(partsLike(CONTENT)[0], {
      open({ name, attributes }) {
        if (name === "style:style") style = attributes["style:name"];
        if ((attributes["style:text-line-through-style"] ?? "none") !== "none") struck.add(style);
        if (/^(?:super|[1-9])/.test(attributes["style:text-position"] ?? "")) raised.add(style);
        const isStruck = struck.has(attributes["text:style-name"]);
        if (name === "text:deletion" || isStruck) tell(HIDDEN_TEXT);
        if (MARGIN.test(name)) tell(MARGINS);
        if (skipped > 0 || isStruck || NOT_TEXT.test(name) || MARGIN.test(name)) skipped++;
        else if (name === "text:span") spans.push(raised.has(attributes["text:style-name"]));
        else if (PARAGRAPH.test(name)) {
          if (paragraphs++ > 0 && text.inLine) text.endParagraph();
        } else if (name === "text:tab") text.add("\t");
        else if (name === "text:line-break") text.add("\n");
        else if (name === "text:s") {
          const spaces = Math.max(1, Number(attributes["text:c"]) || 1);
          checkNoteLength(file, spaces);
          text.add(" ".repeat(spaces));
        }
      },
      text(given) {
        if (skipped === 0 && paragraphs > 0)
          text.add(given.replace(/[ \t\r\n]+/g, " "), spans.at(-1));
      },
      close(name) {
        if (skipped > 0) skipped--;
        else if (name === "text:span") spans.pop();
        else if (PARAGRAPH.test(name)) {
          paragraphs--;
          text.endParagraph();
        } else if (name === "table:table-cell") text.endCell();
        else if (name === "table:table-row") text.endRow();
      },
    });
    for (const part of partsLike(STYLES)) {
      await parsePart(part, {
        open: ({ name, isSelfClosing }) =>
          tell(MARGINS, +(/^style:(?:header|footer)$/.test(name) && !isSelfClosing)),
        text() {},
        close() {},
      });
    }
    return text.toString();
  });
