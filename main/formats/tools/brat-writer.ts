import { offsetsOf } from "../../text/code-points.ts";
import type { Note, Range, Span } from "../../text/note.ts";
import { moveSpan, trimSpan } from "../../text/spans.ts";
import { fileNamer } from "../file-names.ts";
import type { OutputFile, WriteCounts, WriteOptions } from "../format.ts";
import { escapeSpaces } from "../space-escapes.ts";
import { attributesOf } from "./attributes.ts";

/** All that ends a line for Python, and so for brat. */
// oxlint-disable-next-line no-control-regex
const LINE_BREAK = /[\n-\r\x1c-\x1e\x85\u2028\u2029]/;
/** The kind of comment that lists where a span was parted only because a line ended. */
export const PARTED = "LineBreaks";
/** brat wants `database:id`, so this starts a code that names no database. */
export const NO_DATABASE = "code:";

/** The names and values that annotation.conf must declare. */
interface Schema {
  categories: Set<string>;
  attributes: Map<string, Set<string>>;
}

function byLine(text: string, { start, end }: Range): Range[] {
  let at = start;
  return text
    .slice(start, end)
    .split(LINE_BREAK)
    .map((line) => ({ start: at, end: (at += line.length + 1) - 1, category: "" }))
    .flatMap((line) => trimSpan(text, line) ?? []);
}

function annotations(text: string, spans: Span[], schema: Schema): string {
  const { toCodePoints } = offsetsOf(text);
  const used = { T: 0, A: 0, N: 0, "#": 0 };
  let lines = "";
  const add = (kind: keyof typeof used, rest: string): string => {
    lines += `${kind}${++used[kind]}\t${rest}\n`;
    return kind + used[kind];
  };
  for (const span of spans) {
    const fragments = (span.fragments ?? [span]).map((range) => byLine(text, range));
    const ranges = fragments.flat();
    if (ranges.length === 0) continue;
    const category = escapeSpaces(span.category);
    schema.categories.add(category);
    const offsets = ranges.map(({ start, end }) => `${toCodePoints(start)} ${toCodePoints(end)}`);
    const quoted = ranges.map(({ start, end }) => text.slice(start, end)).join(" ");
    const id = add("T", `${category} ${offsets.join(";")}\t${quoted}`);
    const gaps = fragments.flatMap((lines) =>
      lines.slice(1).map((line, i) => `${toCodePoints(lines[i].end)}-${toCodePoints(line.start)}`),
    );
    if (gaps.length > 0) add("#", `${PARTED} ${id}\t${gaps.join(" ")}`);
    for (const [key, given] of attributesOf(span)) {
      if (key === "") continue;
      const [name, value] = [escapeSpaces(key), given === true ? "" : escapeSpaces(String(given))];
      const values = schema.attributes.get(name) ?? new Set();
      schema.attributes.set(name, value ? values.add(value) : values);
      add("A", `${name} ${id} ${value}`.trimEnd());
    }
    for (const code of span.codes ?? []) {
      const named = /^[^:]+:./.test(code) && !code.startsWith(NO_DATABASE);
      add("N", `Reference ${id} ${escapeSpaces(named ? code : NO_DATABASE + code)}\t${quoted}`);
    }
    if (span.confidence !== undefined) {
      add("#", `AnnotatorNotes ${id}\tconfidence=${span.confidence}`);
    }
  }
  return lines;
}

function configuration({ categories, attributes }: Schema): string {
  const declared = [...attributes].map(
    ([name, values]) =>
      `${name}\tArg:<ENTITY>${values.size > 0 ? `, Value:${[...values].join("|")}` : ""}`,
  );
  return [
    "[entities]",
    ...[...categories].sort(),
    "[relations]",
    "<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>",
    "[events]",
    "[attributes]",
    ...declared.sort(),
    "",
  ].join("\n");
}

export async function* writeBrat(
  notes: AsyncIterable<Note>,
  _options: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<OutputFile> {
  const schema: Schema = { categories: new Set(), attributes: new Map() };
  const nameOf = fileNamer();
  for await (const note of notes) {
    const name = nameOf(note.id);
    // Reading takes one byte-order mark away, so a text that starts with one gets a second.
    const mark = note.text[0] === "\ufeff" ? "\ufeff" : "";
    const text = mark + note.text;
    yield { name: `${name}.txt`, content: text };
    // An empty .ann would say that the note was read and has no entities. brat makes its own.
    if (!note.spans) continue;
    counts.spans += note.spans.length;
    const spans = mark ? note.spans.map((span) => moveSpan(span, (at) => at + 1)) : note.spans;
    yield { name: `${name}.ann`, content: annotations(text, spans, schema) };
  }
  yield { name: "annotation.conf", content: configuration(schema) };
}
