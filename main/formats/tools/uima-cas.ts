import type { Note } from "../../text/note.ts";
import type { FormatOptions } from "../format.ts";
import { withoutExtension } from "../inputs.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf, isAnswered } from "./attributes.ts";
import type { Unit } from "./countings.ts";
import { rangeFrom } from "./json-fields.ts";
import { LayerChoice, type Layer } from "./layers.ts";
import { NOT_SPANS, RELATIONS } from "./left-out.ts";
import { noteWith, placeInFileText, teller } from "./marks.ts";

/** A feature structure, as both the XMI and the JSON have it. */
export interface Structure {
  id: string;
  /** With its package: `webanno.custom.PHI`. */
  type: string;
  features: Record<string, string | undefined>;
  where: string;
}

/** Parts the values of a feature that has several. No XML can hold it. */
export const SEVERAL = "\0";

/** Tokens, sentences and the tool's own bookkeeping, which nobody annotated. */
const SCAFFOLDING =
  /^uima\.(?:cas|tcas\.Document)|^org\.apache\.uima\.|dkpro\.core\.api\.(?:segmentation|metadata)\.|^de\.tudarmstadt\.ukp\.(?:clarin|inception)\./;
/** Parts of speech, syntax and the like. They are read only when asked for. */
const LINGUISTIC = /dkpro\.core\.api\.(?!ner\.)|ctakes\.typesystem\.type\.(?:syntax|textspan)\./;
/** The features that may name a category, the likeliest first. */
const LABELS = [
  "label",
  "labels",
  "kind",
  "category",
  "entitytype",
  "entity_type",
  "type",
  "tag",
  "tags",
  "class",
  "referencetype",
];
const POSITION = ["sofa", "begin", "end"];

type Feature = [name: string, value: string];

const shortName = (type: string): string => type.slice(type.lastIndexOf(".") + 1);
const isLink = ({ features }: Structure): boolean =>
  "role" in features && "target" in features && !("sofa" in features);
const isChain = ({ type, features }: Structure): boolean =>
  type.endsWith("Chain") && !("end" in features);
const isRelation = (each: Structure): boolean =>
  isLink(each) || isChain(each) || "Governor" in each.features;
const spelt = ([name, value]: Feature): Feature => [name, value.replaceAll(SEVERAL, "|")];

/** The names of the features that have a value which passes the test. */
function namesWith(said: Feature[][], test: (value: string) => boolean): Set<string> {
  return new Set(
    said.flatMap((each) => each.filter(([, value]) => test(value)).map(([key]) => key)),
  );
}

/** The feature that names a layer's categories. If none does, the layer's name is the category. */
function labelFeature(type: string, said: Feature[][]): string | undefined {
  if (type.includes("dkpro.core.api.ner.")) return "value";
  const worded = namesWith(said, (value) => value !== "true" && value !== "false");
  const names = [...worded].map((name) => name.toLowerCase());
  const named = [...LABELS, shortName(type).toLowerCase()].find((name) => names.includes(name));
  // Beside other features a value is seldom a category: a TIMEX3's is its date.
  const isAlone = names.every((name) => name === "value" || name === "identifier");
  return named ?? (isAlone && names.includes("value") ? "value" : undefined);
}

function layerOf(own: Structure[], links: Set<string>, choice: LayerChoice): Layer {
  const { type } = own[0];
  const name = shortName(type);
  const all = own.map(({ features }) =>
    (Object.entries(features) as Feature[])
      .filter(([key]) => !POSITION.includes(key))
      .filter(isAnswered),
  );
  // XMI does not tell a reference from a number, but a feature of links holds nothing else.
  const kept = namesWith(all, (value) => !value.split(" ").every((id) => links.has(id)));
  const said = all.map((features) => features.filter(([key]) => kept.has(key)));
  const label = choice.entryFor(name)?.split(":")[1] ?? labelFeature(type, said);
  const isLabel = ([key]: Feature): boolean => key.toLowerCase() === label?.toLowerCase();
  const marks = own.flatMap(({ features: { begin = "0", end }, where }, i) => {
    const details = detailsOf(said[i].filter((feature) => !isLabel(feature)).map(spelt));
    const categories = (said[i].find(isLabel)?.[1] ?? name).split(SEVERAL);
    return categories.map((category) => ({
      ranges: [rangeFrom(begin, end)],
      category,
      details,
      where,
    }));
  });
  return { name, marks, usual: !LINGUISTIC.test(type) };
}

export function casNote(
  file: TextFile,
  structures: Structure[],
  unit: Unit,
  options: FormatOptions,
): Note {
  const tell = teller(file, options);
  const sofas = structures.filter(({ features }) => features.sofaString !== undefined);
  const sofa = sofas.find(({ features }) => features.sofaID === "_InitialView") ?? sofas[0];
  if (!sofa) throw file.error("bad-file", "This UIMA CAS has no text (sofaString).");

  const meta: Feature[] = [];
  const spans: Structure[] = [];
  for (const structure of structures.filter(({ type }) => !SCAFFOLDING.test(type))) {
    const { sofa: view, begin = "0", end, ...rest } = structure.features;
    if (isRelation(structure)) tell(RELATIONS, 1, structure.where);
    else if (view !== sofa.id) tell(NOT_SPANS, 1, structure.where);
    else if (begin !== "0" || (end ?? "0") !== "0") spans.push(structure);
    // What spans nothing, at the very start, is said of the whole document.
    else meta.push(...(Object.entries(rest) as Feature[]).filter(isAnswered).map(spelt));
  }
  const links = new Set(structures.filter(isLink).map(({ id }) => id));
  const choice = new LayerChoice(options, tell);
  const byType = Map.groupBy(spans, ({ type }) => type);
  const layers = [...byType.values()].map((own) => layerOf(own, links, choice));
  const marks = choice.take(
    layers,
    layers.filter((layer) => choice.wants(layer)),
  );
  choice.offer();
  const placed = placeInFileText(sofa.features.sofaString!, marks, unit, tell);
  return noteWith(withoutExtension(file.input.name), placed.text, meta, placed.spans);
}
