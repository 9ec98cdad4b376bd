import { offsetsOf } from "../../text/code-points.ts";
import type { Note, Span } from "../../text/note.ts";
import type { WriteCounts, WriteOptions } from "../format.ts";
import type { Fields } from "../jsonl.ts";
import { attributesOf } from "./attributes.ts";

/** The label of the relation from a discontinuous span's first region to each of its others. */
export const FRAGMENT = "fragment";
const CHOICE = /^(?:not_)?(?:negated|possible|historical|other)$/;

/** The names of the controls are those of the labelling setup in docs/tool-formats.md. */
function resultsOf(text: string, spans: Span[]): Fields[] {
  const { toCodePoints } = offsetsOf(text);
  const results: Fields[] = [];
  for (const [i, span] of spans.entries()) {
    const first = `s${i + 1}`;
    const attributes = attributesOf(span);
    const choices = attributes.filter(([name, value]) => value === true && CHOICE.test(name));
    const details = attributes.filter((each) => !choices.includes(each));
    for (const [part, { start, end }] of (span.fragments ?? [span]).entries()) {
      const id = part === 0 ? first : `${first}-${part + 1}`;
      const range = {
        start: toCodePoints(start),
        end: toCodePoints(end),
        text: text.slice(start, end),
      };
      const add = (from_name: string, type: string, key: string, values: string[]): void => {
        if (values.length === 0) return;
        const score = type === "labels" ? span.confidence : undefined;
        results.push({
          id,
          from_name,
          to_name: "text",
          type,
          value: { ...range, [key]: values },
          score,
        });
      };
      add("label", "labels", "labels", [span.category]);
      if (part > 0) {
        results.push({
          type: "relation",
          from_id: first,
          to_id: id,
          direction: "right",
          labels: [FRAGMENT],
        });
        continue;
      }
      add(
        "qualifiers",
        "choices",
        "choices",
        choices.map(([name]) => name),
      );
      add("codes", "textarea", "text", span.codes ?? []);
      add(
        "details",
        "textarea",
        "text",
        details.map(([name, value]) => `${name}=${value}`),
      );
    }
  }
  return results;
}

export async function* writeLabelStudio(
  notes: AsyncIterable<Note>,
  _options: WriteOptions,
  counts: WriteCounts,
): AsyncGenerator<string> {
  let separator = "\n";
  yield "[";
  for await (const { id, text, meta, spans } of notes) {
    counts.spans += spans?.length ?? 0;
    const annotations = spans ? [{ result: resultsOf(text, spans) }] : [];
    yield separator + JSON.stringify({ data: { id, text, meta }, annotations });
    separator = ",\n";
  }
  yield "\n]\n";
}
