import type { Format } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import type { Fields } from "../jsonl.ts";
import { fieldsOf, hasKey, objectsOf, stringOf } from "./json-fields.ts";
import { casNote, type Structure } from "./uima-cas.ts";
import { rootOf, xmlRecords, type XmlElement } from "./xml.ts";

/** INCEpTION puts this file beside each XMI. It holds no note. */
const TYPE_SYSTEM = "typeSystemDescription";

/** The namespace `http:///webanno/custom.ecore` stands for the package `webanno.custom`. */
function structureOfXmi(element: XmlElement, root: XmlElement): Structure {
  const [prefix, name] = element.name.includes(":") ? element.name.split(":") : ["", element.name];
  const namespace =
    element.attributes[`xmlns:${prefix}`] ?? root.attributes[`xmlns:${prefix}`] ?? prefix;
  const { "xmi:id": id = "", [`xmlns:${prefix}`]: _, ...features } = element.attributes;
  // A feature with several values has an element for each.
  for (const [key, values] of Map.groupBy(element.children, (child) => child.name)) {
    features[key] = values.map((value) => value.text).join("|");
  }
  const type = `${namespace.replace(/^http:\/+|\.ecore$/g, "").replaceAll("/", ".")}.${name}`;
  return { id, type, features, where: `${name} ${id}` };
}

/** A key that starts with `@` refers to another structure, and one with `%` is the format's own. */
function structureOfJson(fields: Fields): Structure {
  const [id, type] = [stringOf(fields["%ID"]), stringOf(fields["%TYPE"])];
  const features = Object.entries(fields)
    .filter(([key, value]) => value !== null && /^(?:[^%@]|@(?:sofa|target|Governor)$)/.test(key))
    .map(([key, value]) => [key.replace("@", ""), stringOf(value)]);
  return { id, type, features: Object.fromEntries(features), where: `structure ${id}` };
}

export const uima: Format = {
  extensions: ["xmi", "xml"],
  recognises: (file) => ["xmi:XMI", TYPE_SYSTEM].includes(rootOf(file) ?? ""),
  async *read(file, options) {
    for await (const root of xmlRecords(file)) {
      if (root.name === TYPE_SYSTEM) continue;
      yield casNote(
        file,
        root.children.map((child) => structureOfXmi(child, root)),
        options,
      );
    }
  },
};

export const uimaJson: Format = {
  extensions: ["json"],
  recognises: (file) => hasKey(file, /"%(?:TYPES|FEATURE_STRUCTURES)"\s*:/),
  async *read(file, options) {
    for await (const { value } of jsonValues(file)) {
      const structures = objectsOf(fieldsOf(value)["%FEATURE_STRUCTURES"]);
      yield casNote(file, structures.map(structureOfJson), options);
    }
  },
};
