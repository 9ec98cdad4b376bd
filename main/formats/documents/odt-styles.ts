import type { XmlListener } from "../tools/xml.ts";

/** Also ends a style that is its own ancestor. */
const MOST_ANCESTORS = 20;

/** What a style says of its text. What it leaves unsaid is inherited. */
export interface Look {
  font?: string;
  hidden?: boolean;
  struck?: boolean;
  raised?: boolean;
}

type Attributes = Record<string, string | undefined>;

const unquoted = (font: string): string => font.replace(/^['"]|['"]$/g, "");

/** The styles of an ODT, gathered from `styles.xml` and then from the start of `content.xml`. */
export class OdtStyles implements Pick<XmlListener, "open" | "close"> {
  readonly #fonts = new Map<string | undefined, string | undefined>();
  readonly #styles = new Map<string, { parent?: string; look: Look }>();
  /** Of the open style. A list's bullets have text properties too, which are no style's. */
  #look: Look | undefined;

  open({ name, attributes }: { name: string; attributes: Attributes }): void {
    if (name === "style:font-face") {
      this.#fonts.set(attributes["style:name"], attributes["svg:font-family"]);
    } else if (name === "style:style") {
      this.#styles.set(`${attributes["style:family"]} ${attributes["style:name"]}`, {
        parent: attributes["style:parent-style-name"],
        look: (this.#look = {}),
      });
    } else if (name === "style:text-properties" && this.#look) {
      const face = attributes["style:font-name"];
      const font = (face && (this.#fonts.get(face) ?? face)) ?? attributes["fo:font-family"];
      const display = attributes["text:display"];
      const line = attributes["style:text-line-through-style"];
      const position = attributes["style:text-position"];
      if (font) this.#look.font = unquoted(font);
      if (display) this.#look.hidden = display === "none";
      if (line) this.#look.struck = line !== "none";
      if (position) this.#look.raised = /^(?:super|[1-9])/.test(position);
    }
  }

  close(name: string): void {
    if (name === "style:style") this.#look = undefined;
  }

  lookOf(family: "paragraph" | "text", name: string | undefined): Look {
    let look: Look = {};
    for (let i = 0; name !== undefined && i <= MOST_ANCESTORS; i++) {
      const style = this.#styles.get(`${family} ${name}`);
      look = { ...style?.look, ...look };
      name = style?.parent;
    }
    return look;
  }
}
