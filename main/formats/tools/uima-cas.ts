import type { Note } from "../../text/note.ts";
import type { FormatOptions } from "../format.ts";
import { withoutExtension } from "../inputs.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf, isAnswered } from "./attributes.ts";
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

/** Tokens, sentences and the tool's own bookkeeping, which nobody annotated. */
const SCAFFOLDING =
  /^uima\.(?:cas|tcas\.Document)|\.api\.(?:segmentation|metadata)\.|\.(?:clarin|inception)\./;
/** Parts of speech, syntax and the like. They are read only when asked for. */
const LINGUISTIC = /dkpro\.core\.api\.(?!ner\.)|ctakes\.typesystem\.type\.(?:syntax|textspan)\./;
const LABEL = /^(?:label|kind|category|tag|class|(?:entity_?)?type)$/i;
const POSITION = ["sofa", "begin", "end"];

const shortName = (type: string): string => type.slice(type.lastIndexOf(".") + 1);
const isLink = ({ features }: Structure): boolean => "role" in features && "target" in features;
const isRelation = (each: Structure): boolean => isLink(each) || "Governor" in each.features;

/** The feature that names a layer's categories. If none does, the layer's name is the category. */
function labelFeature(layer: string, names: string[]): string | undefined {
  const named = names.find(
    (name) => LABEL.test(name) || name.toLowerCase() === layer.toLowerCase(),
  );
  // Beside other features a value is seldom a category: a TIMEX3's is its date.
  const isAlone = names.every((name) => name === "value" || name === "identifier");
  return named ?? (isAlone ? "value" : undefined);
}

function layerOf(own: Structure[], links: Set<string>, choice: LayerChoice): Layer {
  const name = shortName(own[0].type);
  const said = own.map(({ features }) =>
    (Object.entries(features) as [string, string][])
      .filter(([key]) => !POSITION.includes(key))
      .filter(isAnswered)
      .filter(([, value]) => !value.split(" ").every((id) => links.has(id))),
  );
  const names = [...new Set(said.flat().map(([key]) => key))];
  const label = choice.entryFor(name)?.split(":")[1] ?? labelFeature(name, names);
  const isLabel = ([key]: [string, string]): boolean => key.toLowerCase() === label?.toLowerCase();
  const marks = own.map(({ features: { begin = "0", end }, where }, i) => ({
    ranges: [rangeFrom(begin, end)],
    category: said[i].find(isLabel)?.[1] ?? name,
    details: detailsOf(said[i].filter((feature) => !isLabel(feature))),
    where,
  }));
  return { name, marks, usual: !LINGUISTIC.test(own[0].type) };
}

export function casNote(file: TextFile, structures: Structure[], options: FormatOptions): Note {
  const tell = teller(file, options);
  const sofas = structures.filter(({ features }) => features.sofaString !== undefined);
  const sofa = sofas.find(({ features }) => features.sofaID === "_InitialView") ?? sofas[0];
  if (!sofa) throw file.error("bad-file", "This UIMA CAS has no text (sofaString).");

  const meta: [string, string][] = [];
  const spans: Structure[] = [];
  for (const structure of structures.filter(({ type }) => !SCAFFOLDING.test(type))) {
    const { sofa: view, begin = "0", end, ...rest } = structure.features;
    if (isRelation(structure)) tell(RELATIONS, 1, structure.where);
    else if (view !== sofa.id) tell(NOT_SPANS, 1, structure.where);
    else if (begin !== "0" || (end ?? "0") !== "0") spans.push(structure);
    // What spans nothing, at the very start, is said of the whole document.
    else meta.push(...(Object.entries(rest) as [string, string][]).filter(isAnswered));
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
  const placed = placeInFileText(sofa.features.sofaString!, marks, "utf-16", tell);
  return noteWith(withoutExtension(file.input.name), placed.text, meta, placed.spans);
}
