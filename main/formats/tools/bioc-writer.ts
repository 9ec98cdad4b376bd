import { offsetsOf } from "../../text/code-points.ts";
import type { Note, Span } from "../../text/note.ts";
import type { WriteCounts, WriteOptions } from "../format.ts";
import { attributesOf, detailsOf } from "./attributes.ts";

/** Marks a document that nobody has annotated, which differs from one with no entities. */
export const UNREAD_KEY = "chartmark:unread";
/** Lists the characters that XML cannot hold, such as form feeds, which are written as spaces. */
export const CONTROLS_KEY = "chartmark:controls";
/** Starts the key of a code that would be split if it stood among others in `identifier`. */
export const CODE_KEY = "chartmark:code";

// oxlint-disable-next-line no-control-regex
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Cs}]/gu;
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

type Infons = [key: string, value: string][];

export function restoreControls(text: string, listed?: string): string {
  if (!listed) return text;
  const codes = new Map(
    listed.split(" ").map((pair) => pair.split(":").map(Number) as [number, number]),
  );
  return text.replace(/ /g, (space, at: number) =>
    codes.has(at) ? String.fromCharCode(codes.get(at)!) : space,
  );
}

function infonsOf(span: Span): Infons {
  const infons: Infons = [["type", span.category]];
  const { codes = [], confidence } = span;
  const identifier = codes.join("|");
  if (JSON.stringify(detailsOf([["identifier", identifier]]).codes) === JSON.stringify(codes)) {
    infons.push(["identifier", identifier]);
  } else for (const [i, code] of codes.entries()) infons.push([CODE_KEY + (i + 1), code]);
  for (const [name, value] of attributesOf(span)) infons.push([name, String(value)]);
  if (confidence !== undefined) infons.push(["confidence", String(confidence)]);
  return infons;
}

interface Annotation {
  id: string;
  infons: Infons;
  text: string;
  locations: { offset: number; length: number }[];
}

/** A note is one passage, so that its text comes back exactly. */
function contentOf({ text, meta = {}, spans }: Note, counts: WriteCounts): [Infons, Annotation[]] {
  const { toCodePoints } = offsetsOf(text);
  counts.spans += spans?.length ?? 0;
  const annotations = (spans ?? []).map((span, i) => {
    const ranges = span.fragments ?? [span];
    return {
      id: String(i + 1),
      infons: infonsOf(span),
      text: ranges.map(({ start, end }) => text.slice(start, end)).join(" "),
      locations: ranges.map(({ start, end }) => ({
        offset: toCodePoints(start),
        length: toCodePoints(end) - toCodePoints(start),
      })),
    };
  });
  const infons = Object.entries(meta);
  return [spans ? infons : [...infons, [UNREAD_KEY, "true"]], annotations];
}

/** A parser turns a bare CR into LF, and in an attribute tabs and line feeds into spaces. */
function escaped(text: string, special = /[&<>\r]/g): string {
  return text
    .replace(NOT_XML, " ")
    .replace(special, (sign) => ESCAPES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

function infonsXml(infons: Infons): string {
  return infons
    .map(
      ([key, value]) => `<infon key="${escaped(key, /[&<>"\t\n\r]/g)}">${escaped(value)}</infon>`,
    )
    .join("");
}

function annotationXml({ id, infons, text, locations }: Annotation): string {
  const places = locations.map(
    ({ offset, length }) => `<location offset="${offset}" length="${length}"/>`,
  );
  return `<annotation id="${id}">${infonsXml(infons)}${places.join("")}<text>${escaped(text)}</text></annotation>\n`;
}

export async function* writeBiocXml(
  notes: AsyncIterable<Note>,
  _options: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE collection SYSTEM "BioC.dtd">\n';
  yield "<collection>\n<source>Chartmark</source><date></date><key></key>\n";
  for await (const note of notes) {
    const [infons, annotations] = contentOf(note, counts);
    const controls = Array.from(
      note.text.matchAll(NOT_XML),
      (found) => `${found.index}:${found[0].charCodeAt(0)}`,
    );
    if (controls.length > 0) infons.push([CONTROLS_KEY, controls.join(" ")]);
    yield (
      `<document>\n<id>${escaped(note.id)}</id>${infonsXml(infons)}\n` +
      `<passage><offset>0</offset><text>${escaped(note.text)}</text>\n` +
      `${annotations.map(annotationXml).join("")}</passage>\n</document>\n`
    );
  }
  yield "</collection>\n";
}

export async function* writeBiocJson(
  notes: AsyncIterable<Note>,
  _options: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<string> {
  let separator = "\n";
  yield '{"source":"Chartmark","date":"","key":"","infons":{},"documents":[';
  for await (const note of notes) {
    const [infons, own] = contentOf(note, counts);
    const annotations = own.map((each) => ({ ...each, infons: Object.fromEntries(each.infons) }));
    const passage = {
      infons: {},
      offset: 0,
      text: note.text,
      sentences: [],
      annotations,
      relations: [],
    };
    const document = { id: note.id, infons: Object.fromEntries(infons), passages: [passage] };
    yield separator + JSON.stringify({ ...document, annotations: [], relations: [] });
    separator = ",\n";
  }
  yield "\n]}\n";
}
