import type { Note } from "../../text/note.ts";
import { idAt, type Format, type FormatOptions } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import type { Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import { detailsOf } from "./attributes.ts";
import { fieldsOf, hasKey, listOf, metaOf, objectsOf, rangeFrom, stringOf } from "./json-fields.ts";
import { LayerChoice } from "./layers.ts";
import { NOT_ACCEPTED, NOT_SPANS, RELATIONS } from "./left-out.ts";
import { noteWith, place, teller, type Mark } from "./marks.ts";

const OWN = ["id", "text", "spans", "tokens", "relations", "answer", "accept", "options", "config"];

const isAccepted = ({ answer = "accept" }: Fields): boolean => answer === "accept";

function markOf(span: Fields, where: string): Mark {
  return {
    ranges: [rangeFrom(span.start, span.end)],
    category: stringOf(span.label),
    quoted: stringOf(span.text),
    details: detailsOf([["score", stringOf(span.score)]], [stringOf(span.kb_id)].filter(Boolean)),
    where,
  };
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const tell = teller(file, options);
  const choice = new LayerChoice(options, tell);
  // Each annotator's answer is a record of its own, with the hash of the same input.
  const answeredBy = new Map<string, string>();
  for await (const { value, position, fail } of jsonValues(file)) {
    const task = fieldsOf(value);
    const text = typeof task.text === "string" ? task.text : fail('The task needs a "text".');
    const where = `task ${position}`;
    const id = stringOf(task.id) || idAt(file, position);
    const hidden = Object.keys(task).filter((key) => key.startsWith("_"));
    const meta = metaOf(task, [...OWN, ...hidden], tell);
    if (!isAccepted(task) || (task.answer ?? task.spans) === undefined) {
      if (task.answer !== undefined) tell(NOT_ACCEPTED, 1, where);
      yield noteWith(id, text, meta);
      continue;
    }
    const spans = objectsOf(task.spans);
    const marks = spans.filter(isAccepted).map((span) => markOf(span, where));
    tell(NOT_ACCEPTED, spans.length - marks.length, where);
    const [name, input] = [task._annotator_id ?? task._session_id, task._input_hash].map(stringOf);
    if (name) {
      const layer = { name, marks, usual: true };
      const isWanted = choice.wants(layer) && (answeredBy.get(input) ?? name) === name;
      choice.take([layer], isWanted ? [layer] : []);
      if (!isWanted) continue;
      if (input) answeredBy.set(input, name);
    }
    tell(RELATIONS, listOf(task.relations).length, where);
    tell(NOT_SPANS, listOf(task.accept).length, where);
    yield noteWith(id, text, meta, place(text, marks, "code points", tell));
  }
  choice.offer();
}

export const prodigy: Format = {
  extensions: ["jsonl"],
  recognises: (file) =>
    hasKey(file, /"_input_hash"\s*:\s*-?\d|"spans"\s*:\s*\[/) &&
    !hasKey(file, /"labels?"\s*:\s*\[/),
  read,
};
