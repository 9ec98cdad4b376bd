import type { Note } from "../../text/note.ts";
import { idAt, type Format, type FormatOptions } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import { isFields, type Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf, type Attribute } from "./attributes.ts";
import { fieldsOf, hasKey, listOf, metaOf, objectsOf, rangeFrom, stringOf } from "./json-fields.ts";
import { FRAGMENT, writeLabelStudio } from "./label-studio-writer.ts";
import { LayerChoice, type Layer } from "./layers.ts";
import { COMMENTS, NO_TEXT, NOT_ACCEPTED, NOT_SPANS, RELATIONS } from "./left-out.ts";
import { noteWith, place, teller, type Mark, type Tell } from "./marks.ts";

/** What a choice or a text field says about its region. */
function attributesIn({ from_name, value }: Fields): Attribute[] {
  const name = stringOf(from_name);
  const { choices, text, taxonomy, rating, number } = fieldsOf(value);
  const answers = [
    ...listOf(choices ?? text),
    ...listOf(taxonomy).map((path) => listOf(path).at(-1)),
  ];
  const words = [...answers, rating, number].map(stringOf).filter(Boolean);
  if (name === "details") {
    return words.map((line): Attribute => {
      const [, key, said] = /^([^=]*)=([^]*)$/.exec(line) ?? [];
      return key === undefined ? [name, line] : [key, said];
    });
  }
  // Under any name, a choice such as "Negated" speaks for itself.
  const flags = words.filter(
    (word) => choices && /^(?:not[ _])?(?:negated|possible|historical)$/i.test(word),
  );
  if (name === "qualifiers" || flags.length === words.length)
    return words.map((word) => [word, true]);
  return [[name, words.join("|")]];
}

/** Results that share an id describe one region: its labels, choices and text fields. */
function marksOfRegion(results: Fields[], where: string, tell: Tell): Mark[] {
  const labelled = results.filter(({ value }) => Array.isArray(fieldsOf(value).labels));
  if (labelled.length === 0) tell(NOT_SPANS, results.length, where);
  const others = results.filter((result) => !labelled.includes(result));
  const isCodes = ({ from_name }: Fields): boolean => from_name === "codes";
  const codes = others.filter(isCodes).flatMap(({ value }) => listOf(fieldsOf(value).text));
  const attributes = others.filter((result) => !isCodes(result)).flatMap(attributesIn);
  return labelled.flatMap(({ value, score, meta }) => {
    const { start, end, text, labels, score: inner } = fieldsOf(value);
    tell(COMMENTS, listOf(fieldsOf(meta).text).length, where);
    const details = detailsOf(
      [...attributes, ["score", stringOf(score ?? inner)]],
      codes.map(stringOf),
    );
    const categories = listOf(labels).length > 0 ? listOf(labels).map(stringOf) : [""];
    const quoted = stringOf(text);
    return categories.map((category) => ({
      ranges: [rangeFrom(start, end)],
      category,
      quoted,
      details,
      where,
    }));
  });
}

function marksIn(results: Fields[], where: string, tell: Tell): Mark[] {
  const { links = [], parts = [] } = Object.groupBy(results, ({ type }) =>
    type === "relation" ? "links" : "parts",
  );
  const byId = Map.groupBy(parts, (result): unknown => result.id ?? result);
  const regions = new Map([...byId].map(([id, own]) => [id, marksOfRegion(own, where, tell)]));
  for (const { from_id, to_id, labels } of links) {
    const [whole, part] = [regions.get(from_id)?.[0], regions.get(to_id)?.[0]];
    if (
      listOf(labels).includes(FRAGMENT) &&
      whole &&
      whole !== part &&
      part?.category === whole.category
    ) {
      whole.ranges.push(...part.ranges);
      whole.quoted &&= part.quoted && `${whole.quoted} ${part.quoted}`;
      regions.get(to_id)!.shift();
    } else tell(RELATIONS, 1, where);
  }
  return [...regions.values()].flat();
}

/** A task of the full export, from a row of JSON-MIN, which lists each control's values by name. */
function taskOf(row: Fields): Fields {
  const { id, annotator, annotation_id, ...rest } = row;
  const isRegions = ([, value]: [string, unknown]): boolean =>
    "start" in fieldsOf(listOf(value)[0]);
  const result = Object.entries(rest)
    .filter(isRegions)
    .flatMap(([, values]) => listOf(values).map((value) => ({ value })));
  const data = Object.entries(rest).filter(
    (entry) => !isRegions(entry) && !/^(?:(?:created|updated)_at|lead_time)$/.test(entry[0]),
  );
  const annotations =
    annotation_id || result.length > 0 ? [{ completed_by: annotator, result }] : [];
  return { id, data: Object.fromEntries(data), annotations };
}

function layersOf(task: Fields, where: string, tell: Tell): Layer[] {
  const given = objectsOf(task.annotations ?? task.completions);
  const submitted = given.filter(({ was_cancelled, skipped }) => !was_cancelled && !skipped);
  tell(NOT_ACCEPTED, given.length - submitted.length + listOf(task.drafts).length, where);
  const layer = (name: string, { result }: Fields, usual: boolean): Layer => ({
    name: name.trim(),
    marks: marksIn(objectsOf(result), where, tell),
    usual,
  });
  const nameOf = (by: unknown): string => stringOf(isFields(by) ? (by.email ?? by.id) : by);
  return [
    ...submitted
      .toSorted((a, b) => Number(b.ground_truth === true) - Number(a.ground_truth === true))
      .map((each) => layer(`annotator ${nameOf(each.completed_by)}`, each, true)),
    // An export may list only the ids of its predictions.
    ...objectsOf(task.predictions).map((each) => layer("predictions", each, false)),
  ];
}

/** The labelling setup, which an export lacks, names the field. The quoted texts tell it too. */
function textKeyOf(data: Fields, marks: Mark[]): string | undefined {
  const keys = Object.keys(data).filter((key) => typeof data[key] === "string");
  const textAt = (key: string): string => data[key] as string;
  keys.sort(
    (a, b) => Number(b === "text") - Number(a === "text") || textAt(b).length - textAt(a).length,
  );
  const quoted = marks.find((mark) => mark.quoted && !/\s|\\n/.test(mark.quoted))?.quoted;
  return keys.find((key) => textAt(key).includes(quoted ?? "")) ?? keys[0];
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const tell = teller(file, options);
  const choice = new LayerChoice(options, tell);
  for await (const { value, position, fail } of jsonValues(file)) {
    const row = isFields(value) ? value : fail("A task must be a JSON object.");
    const task = isFields(row.data) ? row : taskOf(row);
    const data = fieldsOf(task.data);
    const where = `task ${stringOf(task.id) || position}`;
    const marks = choice.first(layersOf(task, where, tell));
    const key = textKeyOf(data, marks ?? []);
    if (key === undefined) {
      tell(NO_TEXT, 1, where);
      continue;
    }
    const text = stringOf(data[key]);
    const id = stringOf(data.id ?? task.id) || idAt(file, position);
    const meta = [...metaOf(data, [key, "id"], tell), ...metaOf(fieldsOf(task.meta), [], tell)];
    yield noteWith(id, text, meta, marks && place(text, marks, "code points", tell));
  }
  choice.offer();
}

const STARTS_WITH_DATA = /^[\s[]*\{\s*(?:"id"\s*:[^,]*,\s*)?"data"\s*:\s*\{/;
const EXPORTED =
  /"(?:from_name"\s*:\s*"|completed_by"\s*:\s*[\d{]|(?:annotation|inner)_id"\s*:\s*\d)/;

export const labelStudio: Format = {
  extensions: ["json"],
  recognises: (file) =>
    hasKey(file, STARTS_WITH_DATA) ||
    (hasKey(file, EXPORTED) && !hasKey(file, /"label"\s*:\s*\[\s*\[/)),
  read,
  write: writeLabelStudio,
};
