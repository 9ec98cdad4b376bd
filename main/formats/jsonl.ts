import { offsetsOf } from "../text/code-points.ts";
import type { Note, Range, Span } from "../text/note.ts";
import { collapseDuplicates, moveSpan, trimSpan } from "../text/spans.ts";
import { BLANK_SPANS, report } from "./findings.ts";
import { idAt, type Format, type FormatOptions } from "./format.ts";
import { jsonValues, type Fail } from "./json-values.ts";
import type { TextFile } from "./text-file.ts";

// Checked by hand: a schema library's messages quote the input, and this runs for every note.
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function rangeOf(value: unknown, length: number, fail: Fail): Range {
  if (!Array.isArray(value)) fail("must be [start, end, category]");
  const [start, end] = value;
  if (!Number.isInteger(start) || !Number.isInteger(end)) fail("must start with two whole numbers");
  if (start < 0 || start >= end) fail("must start at 0 or later and end after its start");
  if (end > length) fail(`ends at ${end}, past the text's ${length} code points`);
  return { start, end };
}

function addDetails(span: Span, details: Fields, fail: Fail): void {
  for (const [key, value] of Object.entries(details)) {
    if (typeof value === "boolean" || typeof value === "string") {
      span.qualifiers = { ...span.qualifiers, [key]: value };
    } else if (key === "confidence" && typeof value === "number") {
      if (value < 0 || value > 1) fail("has a confidence outside 0 to 1");
      span.confidence = value;
    } else if (key === "codes" && Array.isArray(value)) {
      span.codes = value.map(String);
    } else if (key === "fragments" && Array.isArray(value)) {
      const bad = (): never => fail("must have fragments in order, from its start to its end");
      const parts = value.map((part) => rangeOf(part, span.end, bad));
      if (parts[0]?.start !== span.start || parts.at(-1)?.end !== span.end) bad();
      if (parts.some((part, i) => i > 0 && part.start < parts[i - 1].end)) bad();
      span.fragments = parts;
    } else if (value !== null) {
      span.qualifiers = { ...span.qualifiers, [key]: JSON.stringify(value) };
    }
  }
}

export function spansOf(text: string, labels: unknown, fail: Fail): Span[] {
  if (!Array.isArray(labels)) fail('"label" must be a list of [start, end, category].');
  const offsets = offsetsOf(text);
  const length = offsets.toCodePoints(text.length);
  return labels.map((label, i) => {
    const failSpan: Fail = (cause) => fail(`Span ${i + 1} ${cause}.`);
    const { start, end } = rangeOf(label, length, failSpan);
    const [, , category, details] = label;
    if (typeof category !== "string" || category.trim() === "") failSpan("has no category");
    const span = { start, end, category: category.trim() };
    if (isFields(details)) addDetails(span, details, failSpan);
    return length === text.length ? span : moveSpan(span, offsets.toUtf16);
  });
}

const NESTED_FIELDS = {
  code: "skipped-fields",
  cause: 'Spans are read only from "label". Other fields that hold a list or an object left out',
};
const NAMES = new Set(["id", "text", "label", "meta"]);

/** The fields of a note under their usual names, and all others as metadata. */
function sortFields(fields: Fields): { own: Fields; others: [string, unknown][] } {
  const own: Fields = {};
  const others: [string, unknown][] = [];
  for (const [key, value] of Object.entries(fields)) {
    const name = key === "labels" ? "label" : key.toLowerCase();
    const isOwn = NAMES.has(name) && (key === name || !(name in fields));
    if (isOwn && (name !== "meta" || isFields(value))) own[name] = value;
    else others.push([key, value]);
  }
  return { own, others: own.meta ? [...others, ...Object.entries(own.meta)] : others };
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  for await (const item of jsonValues(file)) {
    const { value: fields, position: at } = item;
    const fail: Fail = item.fail;
    if (!isFields(fields)) fail("A note must be a JSON object.");
    const { own, others } = sortFields(fields);
    const { text, label } = own;
    if (text === undefined && label) fail('The object has offsets but no "text" for them.');
    if (typeof text !== "string") fail('The object needs a "text" that is a string.');
    const id = own.id ?? "";
    if (typeof id !== "string" && typeof id !== "number") fail('"id" must be a string or number.');
    const note: Note = { id: String(id) || idAt(file, at), text };
    const scalars = others.filter(([, value]) => typeof value !== "object");
    if (scalars.length > 0) {
      note.meta = Object.fromEntries(scalars.map(([key, value]) => [key, String(value)]));
    }
    const nested = others.filter(
      ([, value]) => typeof value === "object" && Object.keys(value ?? {}).length > 0,
    );
    report(file, options, NESTED_FIELDS, nested.length);
    if (label !== undefined && label !== null) {
      const given = spansOf(text, label, fail);
      const trimmed = given.map((span) => trimSpan(text, span)).filter((span) => !!span);
      report(file, options, BLANK_SPANS, given.length - trimmed.length);
      note.spans = collapseDuplicates(trimmed);
    }
    yield note;
  }
}

export function labelOf({
  start,
  end,
  category,
  qualifiers,
  codes,
  confidence,
  fragments,
}: Span): unknown {
  const details: Fields = { ...qualifiers };
  if (confidence !== undefined) details.confidence = confidence;
  if (codes?.length) details.codes = codes;
  if (fragments) details.fragments = fragments.map((part) => [part.start, part.end]);
  return Object.keys(details).length > 0 ? [start, end, category, details] : [start, end, category];
}

function labelsOf(text: string, spans?: Span[]): unknown[] | undefined {
  const { toCodePoints } = offsetsOf(text);
  const same = toCodePoints(text.length) === text.length;
  return spans?.map((span) => labelOf(same ? span : moveSpan(span, toCodePoints)));
}

/** One note as a line of JSONL, with its line end. */
export function jsonlLine({ id, text, spans, meta }: Note): string {
  const label = labelsOf(text, spans);
  const hasMeta = meta && Object.keys(meta).length > 0;
  return `${JSON.stringify({ id, text, label, meta: hasMeta ? meta : undefined })}\n`;
}

export const jsonl: Format = {
  extensions: ["jsonl", "ndjson", "json"],
  recognises: (file) => /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(file.head),
  read,
  holdsOffsetsAlone: true,
  async *write(notes, { offsetsOnly }, counts) {
    for await (const note of notes) {
      counts.spans += note.spans?.length ?? 0;
      const { id, text, spans } = note;
      yield offsetsOnly
        ? `${JSON.stringify({ id, label: labelsOf(text, spans) })}\n`
        : jsonlLine(note);
    }
  },
};
