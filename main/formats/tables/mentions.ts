import { offsetsOf } from "../../text/code-points.ts";
import { QUALIFIERS } from "../../text/qualifier-names.ts";
import { mentionOf } from "../../text/search.ts";
import type { OutgoingNote, WriteCounts, WriteOptions } from "../format.ts";

export type Cell = string | number;

const PLACE = ["note", "start", "end", "category"];
const BARE = [...PLACE, ...QUALIFIERS, "fragments"];
const FULL = [
  ...PLACE,
  "mention",
  ...QUALIFIERS,
  "fragments",
  "codes",
  "confidence",
  "patient",
  "date",
];

export function isMentionTable(names: string[]): boolean {
  return PLACE.every((name, i) => names[i] === name);
}

/** The header, then the rows of each note in turn: one for each span, with offsets in code points. */
export async function* mentionRows(
  notes: AsyncIterable<OutgoingNote>,
  { offsetsOnly }: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<Cell[][]> {
  yield [offsetsOnly ? BARE : FULL];
  for await (const { id, text, meta, spans } of notes) {
    const { toCodePoints: at } = offsetsOf(text);
    counts.spans += spans!.length;
    yield spans!.map((span) => {
      const row: Cell[] = [id, at(span.start), at(span.end), span.category];
      if (!offsetsOnly) row.push(mentionOf(text, span));
      for (const name of QUALIFIERS) row.push(Number(span.qualifiers?.[name] === true));
      row.push(span.fragments?.map(({ start, end }) => `${at(start)}-${at(end)}`).join(" ") ?? "");
      if (offsetsOnly) return row;
      row.push(
        span.codes?.join(" ") ?? "",
        span.confidence ?? "",
        meta?.patient ?? "",
        meta?.date ?? "",
      );
      return row;
    });
  }
}
