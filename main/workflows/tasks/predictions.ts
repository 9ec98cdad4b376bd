import { packSpans } from "../../text/packed-spans.ts";
import type { AnnotatedNote, Span } from "../../text/note.ts";
import { crossValidate as predictByFolds, type CrossValidation } from "../cross-validation.ts";
import { noGold } from "../evaluate.ts";
import { readPredictions } from "../pairing.ts";
import type { Host, Report } from "./host.ts";
import { annotated, storedNotes } from "./stored.ts";

const NOTES_A_WRITE = 500;

/** Fills a hidden layer with predictions for all of a gold layer's notes. */
async function layerOver(
  host: Host,
  gold: number,
  predict: (notes: AnnotatedNote[]) => Promise<Span[][]>,
): Promise<number> {
  const ids = await host.noteIds({ layer: gold });
  if (ids.length === 0) throw noGold();
  const notes = await Array.fromAsync(storedNotes(host, ids, { layers: [gold] }), annotated);
  const predicted = await predict(notes);
  const item = await host.begin("layer");
  for (let at = 0; at < ids.length; at += NOTES_A_WRITE) {
    const some = ids.slice(at, at + NOTES_A_WRITE);
    await host.addAnnotations(
      item,
      some.map((note, i) => ({ note, spans: packSpans(predicted[at + i]) })),
    );
  }
  return item;
}

export function importPredictions(
  { gold, path, ...options }: { gold: number; path: string; from?: string; encoding?: string },
  host: Host,
  report: Report,
): Promise<number> {
  report({ stage: "reading" });
  return layerOver(host, gold, (notes) => readPredictions(notes, path, options));
}

export function crossValidate(
  request: CrossValidation & { gold: number },
  host: Host,
  report: Report,
): Promise<number> {
  return layerOver(host, request.gold, (notes) => predictByFolds(notes, request, report));
}
