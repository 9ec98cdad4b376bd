import type { ByteFile } from "../byte-file.ts";
import { checkNoteLength } from "../format.ts";
import { HIDDEN_TEXT, MARGINS } from "../tools/left-out.ts";
import { teller, type Tell } from "../tools/marks.ts";
import type { XmlListener } from "../tools/xml.ts";
import type { TextOf } from "./document.ts";
import { OdtStyles, type Look } from "./odt-styles.ts";
import { parsePart, withPackage } from "./office-package.ts";
import { RunningText } from "./running-text.ts";
import { symbolDecoder, type SymbolDecoder } from "./symbol-fonts.ts";

const CONTENT = /^content\.xml$/;
const STYLES = /^styles\.xml$/;
const MANIFEST = /^META-INF\/manifest\.xml$/;
const PARAGRAPH = /^text:[ph]$/;
const CELL = /^table:(?:covered-)?table-cell$/;
const MARGIN = /^(?:office:annotation|text:note|draw:control|field:fieldmark)$/;
const NOT_TEXT =
  /^(?:text:(?:tracked-changes|ruby-text|number)|svg:(?:title|desc)|office:binary-data)$/;

/** How text within an open element is shown. Outside a paragraph there is only indentation. */
interface Place extends Look {
  inParagraph?: boolean;
  /** Within a frame or shape that is anchored in a paragraph. */
  floats?: boolean;
}

function bodyListener(
  file: ByteFile,
  text: RunningText,
  styles: OdtStyles,
  symbols: SymbolDecoder,
  tell: Tell,
): XmlListener {
  const places: Place[] = [{}];
  let skipped = 0;
  /** ODF 1.3, part 3, 6.1.2: white space collapses across elements, and opens no paragraph. */
  let afterSpace = true;
  /** A shape's paragraph parts the line only if it has text: every drawn line has an empty one. */
  let parting = false;
  const add = (given: string): void => {
    const { hidden, struck, font, raised, floats } = places.at(-1)!;
    if (hidden || struck) return tell(HIDDEN_TEXT, Number(given.trim() !== ""));
    if (floats && parting && text.inLine) text.endParagraph();
    parting = false;
    text.add(symbols(font, given), raised);
  };
  const addSign = (sign: string): void => {
    add(sign);
    afterSpace = false;
  };
  return {
    open(tag) {
      const { name, attributes } = tag;
      const outer = places.at(-1)!;
      const isHidden =
        (name === "text:section" && attributes["text:display"] === "none") ||
        (name === "text:hidden-text" && attributes["text:is-hidden"] === "true");
      if (name === "text:deletion" || isHidden) tell(HIDDEN_TEXT);
      if (MARGIN.test(name)) tell(MARGINS);
      if (skipped > 0 || isHidden || NOT_TEXT.test(name) || MARGIN.test(name)) {
        skipped++;
        return;
      }
      styles.open(tag);
      const style = attributes["text:style-name"];
      let place = outer;
      if (PARAGRAPH.test(name)) {
        place = { floats: outer.floats, inParagraph: true, ...styles.lookOf("paragraph", style) };
        parting = true;
        if (!outer.floats) afterSpace = true;
      } else if (name === "text:span" || name === "text:a") {
        place = { ...outer, ...styles.lookOf("text", style) };
      } else if (name.startsWith("draw:")) place = { floats: outer.floats || outer.inParagraph };
      else if (name === "text:hidden-paragraph") {
        outer.hidden ||= attributes["text:is-hidden"] === "true";
      } else if (name === "table:table-row") text.startRow();
      else if (name === "text:tab") addSign("\t");
      else if (name === "text:line-break") addSign("\n");
      else if (name === "text:s") {
        const spaces = Math.max(1, Number(attributes["text:c"]) || 1);
        checkNoteLength(file, spaces);
        addSign(" ".repeat(spaces));
      }
      places.push(place);
    },
    text(given) {
      const { inParagraph, floats } = places.at(-1)!;
      if (skipped > 0 || !inParagraph) return;
      const collapsed = given.replace(/[ \t\r\n]+/g, " ");
      const rest = afterSpace || (floats && parting) ? collapsed.replace(/^ /, "") : collapsed;
      if (rest === "") return;
      add(rest);
      afterSpace = rest.endsWith(" ");
    },
    close(name) {
      if (skipped > 0) {
        skipped--;
        return;
      }
      styles.close(name);
      const { floats, hidden, struck } = places.pop()!;
      if (PARAGRAPH.test(name)) {
        if (floats ? !parting : text.inLine || !(hidden || struck)) text.endParagraph();
        parting = false;
      } else if (CELL.test(name)) text.endCell();
      else if (name === "table:table-row") text.endRow();
    },
  };
}

/** The body as LibreOffice shows it with all changes accepted. */
export const odtText: TextOf = async (file, options) => {
  const tell = teller(file, options);
  const symbols = await symbolDecoder();
  return withPackage(file, "an ODT", CONTENT, async (partsLike) => {
    for (const part of partsLike(MANIFEST)) {
      await parsePart(part, {
        open({ name }) {
          if (name !== "manifest:encryption-data") return;
          throw file.error("bad-file", "This ODT file has a password. Save it without one.");
        },
        text() {},
        close() {},
      });
    }
    const styles = new OdtStyles();
    for (const part of partsLike(STYLES)) {
      await parsePart(part, {
        open(tag) {
          styles.open(tag);
          if (/^style:(?:header|footer)$/.test(tag.name) && !tag.isSelfClosing) tell(MARGINS);
        },
        text() {},
        close: (name) => styles.close(name),
      });
    }
    const text = new RunningText(file);
    await parsePart(partsLike(CONTENT)[0], bodyListener(file, text, styles, symbols, tell));
    return text.toString();
  });
};
