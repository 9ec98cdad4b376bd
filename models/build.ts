// npm run models: trains `swedish` and `english` from ../shared/corpora, and prints their scores.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readNotes, type ReadOptions } from "../main/formats/read.ts";
import { fingerprintParts } from "../main/learning/fingerprints.ts";
import { encodeModel, MODEL_EXTENSION } from "../main/learning/model-file.ts";
import type { TrainingData } from "../main/learning/training.ts";
import { openTagger } from "../main/recipes/open.ts";
import { trainModel } from "../main/recipes/train.ts";
import { mapCategories } from "../main/scoring/mapping.ts";
import { Tally } from "../main/scoring/scores.ts";
import type { AnnotatedNote, Note, Term } from "../main/text/note.ts";

interface Plan {
  data: Partial<TrainingData>;
  /** Notes whose labels reach the model in another way than as its gold. */
  seen?: Note[];
  heldOut: AnnotatedNote[];
}

const corpus = (path: string): string => join(import.meta.dirname, "../../shared/corpora", path);
const withoutLabels = ({ id, text }: Note): Note => ({ id, text });

async function read(
  path: string,
  names: Record<string, string> = {},
  options: ReadOptions = {},
): Promise<AnnotatedNote[]> {
  const notes = await Array.fromAsync(readNotes([corpus(path)], options));
  return notes.map((note) => ({
    ...note,
    spans: mapCategories(note.spans ?? [], names),
  }));
}

function mentionsIn(notes: AnnotatedNote[]): Term[] {
  return notes.flatMap(({ text, spans }) =>
    spans.map(({ start, end, category }) => ({ term: text.slice(start, end), category })),
  );
}

async function english(): Promise<Plan> {
  const names = { Disease: "disease", Chemical: "chemical" };
  const unlabelled = (await read("ncbi-disease/train.jsonl")).map(withoutLabels);
  return {
    data: { gold: await read("bc5cdr/train.jsonl", names), unlabelled },
    heldOut: await read("bc5cdr/dev.jsonl", names),
  };
}

/** Too little Swedish gold may ship to train on, so its mentions join the term list instead. */
async function swedish(): Promise<Plan> {
  const sentences = await read("swedish/1177-dev.jsonl");
  const [seen, heldOut] = [sentences.slice(0, 230), sentences.slice(230)];
  const names = {
    Disease: "disorder",
    Symptom: "disorder",
    "Medication/Vaccine": "drug",
    AnatomicalStructure: "body",
  };
  const medical = (await read("swedish/multiconer2-train.conll", names))
    .map((note) => ({
      ...note,
      spans: note.spans.filter((span) => Object.values(names).includes(span.category)),
    }))
    .filter((note) => note.spans.length > 0);
  // The other rows come from taxonomies that may not ship.
  const rows = parse<Record<string, string>>(readFileSync(corpus("swedish/terms.tsv")), {
    delimiter: "\t",
    columns: true,
    quote: false,
  });
  const listed = rows
    .filter((row) => row.source === "wikipedia")
    .map(({ term, label }) => ({ term, category: label }));
  const windows = await read("swedish/wikipedia-windows.txt", {}, { from: "brackets" });
  const unlabelled = [...windows, ...medical, ...seen].map(withoutLabels);
  return {
    data: { terms: [...mentionsIn([...seen, ...medical]), ...listed], unlabelled },
    seen: [...seen, ...medical],
    heldOut,
  };
}

for (const plan of [swedish, english]) {
  const { data, seen, heldOut } = await plan();
  const run = { seed: 1, threads: 1, device: "cpu", report() {} } as const;
  const model = await trainModel(
    "fast",
    { gold: [], dev: [], terms: [], unlabelled: [], ...data },
    {},
    run,
  );
  if (seen) {
    const mentions = (data.terms ?? []).map(({ term }) => term);
    Object.assign(
      model.parts,
      fingerprintParts(
        seen.map((note) => note.text),
        mentions,
      ),
    );
  }
  writeFileSync(join(import.meta.dirname, `${plan.name}.${MODEL_EXTENSION}`), encodeModel(model));
  const tagger = await openTagger(model, { threads: availableParallelism(), device: "cpu" });
  const found = await tagger.tag(heldOut.map((note) => note.text)).finally(tagger.close);
  const tally = new Tally();
  heldOut.forEach((note, i) => tally.add(note.spans, found[i]));
  const { total, categories } = tally.scores();
  console.log(plan.name, model.card.trainedOn);
  console.table({ ...categories, total });
}
