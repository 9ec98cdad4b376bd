import type { Note, Range } from "../../text/note.ts";
import type { Format, FormatOptions } from "../format.ts";
import { withoutExtension } from "../inputs.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf, isAnswered } from "./attributes.ts";
import { rangeFrom } from "./json-fields.ts";
import { COMMENTS, NOT_SPANS, RELATIONS } from "./left-out.ts";
import { placeInFileText, teller, type Mark, type Tell } from "./marks.ts";
import { attributesIn, childrenOf, rootOf, textOf, xmlRecords, type XmlElement } from "./xml.ts";

// i2b2 and MedTator both took their XML from MAE: <TEXT>, then an element a span in <TAGS>.

function rangesOf({ attributes: { spans, start, end } }: XmlElement): Range[] | undefined {
  if (spans === undefined && start === undefined) return undefined;
  // A label on the whole document has the offsets -1.
  if (/^(?:-1(?:~-1)?)?$/.test(spans ?? start!)) return [];
  const pairs = spans?.split(",").map((pair) => pair.split("~")) ?? [[start, end]];
  return pairs.map(([from, to]) => rangeFrom(from, to));
}

function marksUnder(parent: XmlElement, tell: Tell): Mark[] {
  return parent.children.flatMap((tag) => {
    const where = `line ${tag.line}`;
    const ranges = rangesOf(tag);
    const given = attributesIn(tag).filter(isAnswered);
    if (!ranges?.length) {
      const isLink = given.some(([name]) => /.ID$/.test(name));
      tell(isLink ? RELATIONS : NOT_SPANS, 1, where);
      return marksUnder(tag, tell);
    }
    // i2b2 groups its categories: <LOCATION TYPE="HOSPITAL">.
    const typed = tag.attributes.spans ? undefined : given.find(([name]) => /^type$/i.test(name));
    if (given.some(([name]) => name === "comment")) tell(COMMENTS, 1, where);
    const rest = given.filter(
      (each) => each !== typed && !/^(?:id|spans|start|end|text|comment)$/.test(each[0]),
    );
    const category = typed?.[1] ?? tag.name;
    return { ranges, category, quoted: tag.attributes.text, details: detailsOf(rest), where };
  });
}

function reader(unit: "code points" | "utf-16"): Format["read"] {
  return async function* (file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
    const tell = teller(file, options);
    for await (const root of xmlRecords(file)) {
      const given = textOf(root, "TEXT");
      if (given === undefined) throw file.error("bad-file", "This XML has no <TEXT> element.");
      const tags = childrenOf(root, "TAGS");
      const marks = tags.flatMap((each) => marksUnder(each, tell));
      const { text, spans } = placeInFileText(given, marks, unit, tell);
      yield { id: withoutExtension(file.input.name), text, ...(tags.length > 0 && { spans }) };
    }
  };
}

const hasText = (file: TextFile): boolean => !!rootOf(file) && /<TEXT[\s>/]/.test(file.head);

export const medtator: Format = {
  extensions: ["xml"],
  recognises: (file) => hasText(file) && /\sspans="/.test(file.head),
  read: reader("utf-16"),
};

export const i2b2: Format = {
  extensions: ["xml"],
  recognises: hasText,
  read: reader("code points"),
};
