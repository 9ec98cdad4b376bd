import type { Format } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import type { Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import type { Unit } from "./countings.ts";
import { fieldsOf, hasKey, listOf, stringOf } from "./json-fields.ts";
import { casNote, SEVERAL, type Structure } from "./uima-cas.ts";
import { rootOf, xmlRecords, type XmlElement } from "./xml.ts";

/** INCEpTION puts this file beside each XMI. It holds no note. */
const TYPE_SYSTEM = "typeSystemDescription";
/** What a JSON file's header may say of its offsets, which are otherwise UTF-16. */
const UNITS = new Map<unknown, Unit>([
  ["UTF-8", "bytes"],
  ["UTF-32", "code points"],
]);
const ARRAY_CHARACTERS = 2_000_000;
const OLDER_JSON = /^\s*\{\s*"_(?:context|views|referenced_fss)"\s*:/;

/** The namespace `http:///webanno/custom.ecore` stands for the package `webanno.custom`. */
function structureOfXmi(element: XmlElement, root: XmlElement): Structure {
  const [prefix, name] = element.name.includes(":") ? element.name.split(":") : ["", element.name];
  const namespace =
    element.attributes[`xmlns:${prefix}`] ?? root.attributes[`xmlns:${prefix}`] ?? prefix;
  const { "xmi:id": id = "", [`xmlns:${prefix}`]: _, ...features } = element.attributes;
  // A feature with several values has an element for each.
  for (const [key, values] of Map.groupBy(element.children, (child) => child.name)) {
    features[key] = values.map((value) => value.text).join(SEVERAL);
  }
  const type = `${namespace.replace(/^http:\/+|\.ecore$/g, "").replaceAll("/", ".")}.${name}`;
  return { id, type, features, where: `${name} ${id}` };
}

/**
 * A key that starts with `%` is the format's own, `^` marks an offset, `#` a number such as NaN,
 * and `@` refers to another structure, as to the array of a feature with several values.
 */
function structuresOfJson(file: TextFile, given: unknown): Structure[] {
  // They are listed, or keyed by their ids.
  const entries = Array.isArray(given)
    ? given.map((each): [string, unknown] => [stringOf(fieldsOf(each)["%ID"]), each])
    : Object.entries(fieldsOf(given));
  const all = entries.map(([id, each]): [string, Fields] => [id, fieldsOf(each)]);
  const arrays = new Map(
    all
      .filter(([, fields]) => /^uima\.cas\.String(?:Array|\[\])$/.test(stringOf(fields["%TYPE"])))
      .map(([id, fields]) => [id, listOf(fields["%ELEMENTS"]).map(stringOf).join(SEVERAL)]),
  );
  let copied = 0;
  return all.map(([id, fields]) => {
    const features: [string, string][] = [];
    for (const [key, value] of Object.entries(fields)) {
      if (value === null || /^[%#]/.test(key)) continue;
      const isOther = key[0] === "@" && !/^@(?:sofa|target|Governor)$/.test(key);
      const said = isOther ? arrays.get(stringOf(value)) : stringOf(value);
      // Many features could share one array, and each would cost as much as it does.
      if (isOther && (copied += said?.length ?? 0) > ARRAY_CHARACTERS) {
        throw file.tooLarge("The features with several values", ARRAY_CHARACTERS);
      }
      if (said !== undefined) features.push([key.replace(/^[@^]/, ""), said]);
    }
    const type = stringOf(fields["%TYPE"]);
    return { id, type, features: Object.fromEntries(features), where: `structure ${id}` };
  });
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
        "utf-16",
        options,
      );
    }
  },
};

export const uimaJson: Format = {
  extensions: ["json"],
  recognises: (file) =>
    hasKey(file, /"%(?:TYPES|FEATURE_STRUCTURES)"\s*:/) || OLDER_JSON.test(file.head),
  async *read(file, options) {
    if (OLDER_JSON.test(file.head)) {
      const cause = "This is UIMA's legacy JSON. Export it again as XMI or UIMA CAS JSON 0.4.0.";
      throw file.error("bad-file", cause);
    }
    for await (const { value } of jsonValues(file)) {
      const { "%HEADER": header, "%FEATURE_STRUCTURES": structures } = fieldsOf(value);
      const [unit] = Object.values(fieldsOf(header)).flatMap((each) => UNITS.get(each) ?? []);
      yield casNote(file, structuresOfJson(file, structures), unit ?? "utf-16", options);
    }
  },
};
