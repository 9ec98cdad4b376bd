import type { Span } from "../../text/note.ts";
import type { Details } from "./marks.ts";

/** A name with its value, or with `true` if it is only present. */
export type Attribute = [name: string, value: string | boolean];

/** Each qualifier with the names under which corpora switch it on. */
const SWITCHES = {
  negated: /^(?:is)?neg(?:ated|ation|ative)?$/,
  possible: /^(?:possible|uncertain(?:ty)?|speculat(?:ed|ion)|hedged?)$/,
  historical: /^(?:historical|history(?:of)?)$/,
  other: /^(?:other|family)$/,
};

/** Attributes that choose among values, and the values that mean each qualifier. */
const SCALES =
  /^(?:negat(?:ion|ed)|polarity|assertion|certainty|factuality|status|temporality|(?:contextual)?modality)$/;
const VALUES = {
  negated: /^(?:neg|negative|negated|absent|-1)$/,
  possible: /^(?:possible|probable|uncertain|suspected|hedged|hypothetical|maybe(?:pos|neg)?)$/,
  historical: /^(?:historical|history|past)$/,
  other: /^(?:family(?:member|history)?|(?:associatedwith)?someoneelse)$/,
};
const PERSON = /^(?:experiencer|subject)$/;
const CODES =
  /^(?:identifiers?|cuis?|codes?|(?:concept|entity|kb)id|mesh|omim|ncbigene|snomed(?:ct)?)$/;

/** Starts the name of a qualifier that would otherwise be read back as something else. Its text is quoted. */
const VERBATIM = "qualifier:";

const plain = (word: string): string => word.toLowerCase().replace(/(?!^-)[\s_-]/g, "");

function qualifierBy(patterns: Record<string, RegExp>, word: string): string | undefined {
  return Object.keys(patterns).find((qualifier) => patterns[qualifier].test(word));
}

/** Several codes in one field. PubTator writes -1 for a mention that has none. */
function codesIn(field: string): string[] {
  const codes = field.split(/[|;,]|(?<=\d)\+(?=\w)/).map((code) => code.trim());
  return codes.filter((code) => !/^(?:-1?|none|)$/i.test(code));
}

function qualifiersOf([name, given]: Attribute): Attribute[] {
  if (name.startsWith(VERBATIM)) {
    return [
      [name.slice(VERBATIM.length), /^"([^]*)"$/.exec(String(given))?.[1] ?? given !== "false"],
    ];
  }
  const [key, word] = [plain(name), plain(String(given))];
  const switched = qualifierBy(SWITCHES, key);
  if (switched && /^(?:true|yes|1)$/.test(word)) return [[switched, true]];
  if (switched && /^(?:false|no|0)$/.test(word)) return [[switched, false]];
  if (word === "true" && key.startsWith("not") && Object.hasOwn(SWITCHES, key.slice(3))) {
    return [[key.slice(3), false]];
  }
  if (PERSON.test(key) && (word === "other" || VALUES.other.test(word))) return [["other", true]];
  const meant = SCALES.test(key) ? qualifierBy(VALUES, word) : undefined;
  const kept: Attribute = [name, word === "true" || (word !== "false" && given)];
  if (!meant) return [kept];
  // Doubt has degrees, which only the source's own word tells.
  return meant === "possible" ? [kept, [meant, true]] : [[meant, true]];
}

/** What another tool's attributes say. Those that mean nothing known stay as they are. */
export function detailsOf(attributes: Attribute[], given: string[] = []): Details {
  const details: Details = {};
  const qualifiers: Attribute[] = [];
  const codes = new Set(given);
  for (const attribute of attributes) {
    const [name, value] = attribute;
    if (value === "") continue;
    const ratio = typeof value === "string" && /^(?:confidence|score)$/i.test(name) && +value;
    if (ratio !== false && ratio >= 0 && ratio <= 1) details.confidence = ratio;
    else if (CODES.test(plain(name)) && !/^(?:true|false)$/.test(String(value))) {
      for (const code of codesIn(String(value))) codes.add(code);
    } else qualifiers.push(...qualifiersOf(attribute));
  }
  if (qualifiers.length > 0) details.qualifiers = Object.fromEntries(qualifiers);
  if (codes.size > 0) details.codes = [...codes];
  return details;
}

/** Whether a form's field was left at the value that stands for no answer. */
export function isAnswered([, value]: Attribute): boolean {
  return !/^(?:n\/?a|)$/i.test(String(value));
}

/**
 * A span's qualifiers, named so that `detailsOf` gives them back. An overruled one is `not_negated`,
 * since other readers take any attribute that is present to hold.
 */
export function attributesOf({ qualifiers = {} }: Span): Attribute[] {
  return Object.entries(qualifiers).map(([name, value]) => {
    if (value === false && Object.hasOwn(SWITCHES, name)) return [`not_${name}`, true];
    const back = detailsOf([[name, String(value)]]).qualifiers?.[name];
    // BioC has the category under "type".
    if (back === value && name !== "type") return [name, value];
    return [VERBATIM + name, typeof value === "string" ? `"${value}"` : value];
  });
}
