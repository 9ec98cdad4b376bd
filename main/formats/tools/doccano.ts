import { offsetsOf } from "../../text/code-points.ts";
import type { Note, Range, Span } from "../../text/note.ts";
import { moveSpan } from "../../text/spans.ts";
import { idAt, type Format, type FormatOptions } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import { labelOf, spansOf, type Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import { ownCounting, type Unit } from "./countings.ts";
import { fieldsOf, hasKey, listOf, metaOf, rangeFrom, stringOf } from "./json-fields.ts";
import { LayerChoice } from "./layers.ts";
import { COMMENTS, NOT_SPANS, NUMBERED_LABELS, RECOUNTED, RELATIONS } from "./left-out.ts";
import { merged, noteWith, place, teller, type Mark, type Tell } from "./marks.ts";

/** doccano's spans hold nothing but a label. It keeps this field as metadata and exports it again. */
const DETAILS = "span_details";
const SPAN_KEYS = ["label", "labels", "entities", "annotations"];
const OWN = [...SPAN_KEYS, DETAILS, "id", "relations", "Comments", "cats", "annotation_approver"];
const IN_WORD = /^[\p{L}\p{N}\p{M}]{2}$/u;

function markOf(given: unknown, where: string, tell: Tell): (Mark & { user: string })[] {
  const fields = fieldsOf(given);
  const [start, end, label] = Array.isArray(given)
    ? given
    : [fields.start_offset ?? fields.start, fields.end_offset ?? fields.end, fields.label];
  if (start === undefined) {
    tell(NOT_SPANS, 1, where);
    return [];
  }
  if (typeof label === "number") tell(NUMBERED_LABELS, 1, where);
  const user = stringOf(fields.user);
  return [{ ranges: [rangeFrom(start, end)], category: stringOf(label), where, user }];
}

/**
 * doccano's Python side counts code points, but its editor (v-annotator) counts UTF-16, and no span
 * quotes its text. So what came from that editor is read in the way that cuts fewer words.
 */
function unitOf(text: string, marks: Mark[]): Unit {
  const cuts = (unit: Unit): number => {
    const { at } = ownCounting(text, unit, false);
    const isCut = (i: number): boolean =>
      i > text.length ||
      text.codePointAt(i - 1)! > 0xffff ||
      IN_WORD.test(text.slice(i - 1, i + 1));
    const ranges = marks.flatMap((mark) => mark.ranges);
    const edges = ranges.flatMap(({ start, end }) => [at(start), at(end)]);
    const blanks = ranges.filter(({ start, end }) =>
      /^\s|\s$/.test(text.slice(at(start), at(end))),
    );
    return edges.filter(isCut).length + blanks.length;
  };
  const differ = offsetsOf(text).toCodePoints(text.length) < text.length;
  return differ && cuts("utf-16") < cuts("code points") ? "utf-16" : "code points";
}

const keyOf = ({ start, end }: Range, category: string): string => `${start} ${end} ${category}`;

/** Puts our own spans in place of their labels. Details whose labels were edited no longer hold. */
function withDetails(spans: Span[], marks: Mark[], detailed: Span[], text: string): Span[] {
  const { toUtf16 } = offsetsOf(text);
  const left = Map.groupBy(marks, ({ ranges: [{ start, end }], category }) =>
    keyOf({ start: toUtf16(start), end: toUtf16(end) }, category),
  );
  const intact = detailed.filter((span) => {
    const labels = (span.fragments ?? [span]).map((part) => left.get(keyOf(part, span.category)));
    return labels.every((same) => same?.length) && labels.every((same) => same!.pop());
  });
  const others = spans.filter((span) => left.get(keyOf(span, span.category))?.length !== 0);
  return merged([...intact, ...others]);
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const tell = teller(file, options);
  const choice = new LayerChoice(options, tell);
  for await (const { value, position, fail } of jsonValues(file)) {
    const record = fieldsOf(value);
    const textKey = typeof record.text === "string" ? "text" : "data";
    const given = record[textKey];
    const text = typeof given === "string" ? given : fail('The record needs a "text" or "data".');
    const where = `note ${position}`;
    tell(RELATIONS, listOf(record.relations).length, where);
    tell(COMMENTS, listOf(record.Comments).length, where);
    tell(NOT_SPANS, listOf(record.cats).length, where);

    const lists = SPAN_KEYS.map((key) => record[key]).filter(Array.isArray);
    const all = lists.flat().flatMap((label) => markOf(label, where, tell));
    let marks: Mark[] | undefined = lists.length > 0 ? all : undefined;
    if (all.some(({ user }) => user)) {
      const users = [...Map.groupBy(all, ({ user }) => `annotator ${user}`)];
      marks = choice.first(users.map(([name, own]) => ({ name, marks: own, usual: true })));
    }
    const isEdited = "Comments" in record || "relations" in record;
    const unit = marks && isEdited ? unitOf(text, marks) : "code points";
    let spans = marks && place(text, marks, unit, tell);
    if (unit === "utf-16") tell(RECOUNTED, spans!.length, where);
    const detailed = spansOf(text, listOf(record[DETAILS]), fail);
    if (spans && detailed.length > 0) spans = withDetails(spans, marks!, detailed, text);
    const id = stringOf(record.id) || idAt(file, position);
    yield noteWith(id, text, metaOf(record, [...OWN, textKey], tell), spans);
  }
  choice.offer();
}

/** Every record has every key: doccano reads them into one table, where a gap becomes NaN. */
function recordOf({ id, text, meta = {}, spans }: Note): Fields {
  const { toCodePoints } = offsetsOf(text);
  const moved = spans?.map((span) => moveSpan(span, toCodePoints));
  const label = moved?.flatMap((span) =>
    (span.fragments ?? [span]).map(({ start, end }) => [start, end, span.category]),
  );
  const details = (moved ?? []).map(labelOf).filter((each) => listOf(each).length > 3);
  return { id, [DETAILS]: details, text, label: label ?? null, meta };
}

export const doccano: Format = {
  extensions: ["jsonl"],
  recognises: (file) =>
    hasKey(file, /"(?:Comments|span_details)"\s*:\s*\[|"annotation_approver"\s*:/) ||
    (hasKey(file, /"entities"\s*:\s*\[|"start_offset"\s*:\s*\d/) &&
      !hasKey(file, /"labels?"\s*:\s*\[/)) ||
    (hasKey(file, /"data"\s*:\s*"/) && !hasKey(file, /"text"\s*:/i)),
  read,
  async *write(notes, _options, counts) {
    for await (const note of notes) {
      counts.spans += note.spans?.length ?? 0;
      yield `${JSON.stringify(recordOf(note))}\n`;
    }
  },
};
