import type { Range } from "../../text/note.ts";
import { idAt, type Format } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import type { Fields } from "../jsonl.ts";
import { biocNote, type BiocPart } from "./bioc-document.ts";
import { writeBiocJson, writeBiocXml } from "./bioc-writer.ts";
import { fieldsOf, hasKey, listOf, objectsOf, offsetOf, stringOf } from "./json-fields.ts";
import { teller } from "./marks.ts";
import { childrenOf, rootOf, textOf, xmlRecords, type XmlElement } from "./xml.ts";

function rangeOf({ offset, length }: Fields): Range {
  return { start: offsetOf(offset), end: offsetOf(offset) + offsetOf(length) };
}

function partOfXml(element: XmlElement): BiocPart {
  const infonsOf = (owner: XmlElement): [string, string][] =>
    childrenOf(owner, "infon").map(({ attributes, text }) => [attributes.key ?? "", text]);
  return {
    infons: infonsOf(element),
    offset: offsetOf(textOf(element, "offset")),
    text: textOf(element, "text"),
    annotations: childrenOf(element, "annotation").map((annotation) => ({
      infons: infonsOf(annotation),
      ranges: childrenOf(annotation, "location").map(({ attributes }) => rangeOf(attributes)),
      text: textOf(annotation, "text"),
      where: `line ${annotation.line}`,
    })),
    relations: childrenOf(element, "relation").length,
    parts: [...childrenOf(element, "passage"), ...childrenOf(element, "sentence")].map(partOfXml),
  };
}

function partOfJson(part: Fields, where: string): BiocPart {
  const infonsOf = ({ infons }: Fields): [string, string][] =>
    Object.entries(fieldsOf(infons)).map(([key, value]) => [key, stringOf(value)]);
  return {
    infons: infonsOf(part),
    offset: offsetOf(part.offset),
    text: stringOf(part.text),
    annotations: objectsOf(part.annotations).map((annotation) => ({
      infons: infonsOf(annotation),
      ranges: objectsOf(annotation.locations).map(rangeOf),
      text: stringOf(annotation.text),
      where,
    })),
    relations: listOf(part.relations).length,
    parts: objectsOf(part.passages ?? part.sentences).map((inner) => partOfJson(inner, where)),
  };
}

export const bioc: Format = {
  extensions: ["xml", "bioc"],
  recognises: (file) => rootOf(file) === "collection",
  async *read(file, options) {
    let position = 0;
    for await (const document of xmlRecords(file, "document")) {
      position++;
      const id = textOf(document, "id")?.trim() || idAt(file, position);
      yield biocNote(id, partOfXml(document), teller(file, options));
    }
  },
  write: writeBiocXml,
};

export const biocJson: Format = {
  extensions: ["json"],
  recognises: (file) =>
    hasKey(file, /"(?:documents|passages)"\s*:\s*\[/) && hasKey(file, /"infons"\s*:\s*\{/),
  async *read(file, options) {
    // PubTator's service lists documents under its own name, and not in a collection.
    const list = hasKey(file, /"PubTator3"\s*:/) ? "PubTator3" : "documents";
    for await (const { value, position, fail } of jsonValues(file, list)) {
      const document = fieldsOf(value);
      if (list in document) continue;
      if (!Array.isArray(document.passages)) fail('A BioC document needs a list of "passages".');
      const id = stringOf(document.id) || idAt(file, position);
      yield biocNote(id, partOfJson(document, `document ${position}`), teller(file, options));
    }
  },
  write: writeBiocJson,
};
