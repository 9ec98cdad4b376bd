import { unpackSpans } from "../../store/packed-spans.ts";
import type { ModelId } from "../../store/records.ts";
import type { Stream } from "../batches.ts";
import { DEFAULT_CHUNKER } from "../bundled.ts";
import {
  answeredBy,
  compare,
  evaluate,
  missingPredictions,
  widenedBy,
  type Case,
  type Scoring,
} from "../evaluate.ts";
import type { Comparison, Evaluation } from "../results.ts";
import type { Host, Report } from "./host.ts";
import { storedModel, storedNotes } from "./stored.ts";

export interface ScoreRequest extends Scoring {
  gold: number;
  source?: number;
  chunker?: ModelId;
  /** The layers to score. Classification asks each one's model instead of reading its spans. */
  layers: { id: number; model?: ModelId; overlapKnown?: boolean }[];
}

const MACHINE = { threads: 1, device: "cpu" } as const;

export async function checkCovered(host: Host, layer: number, ids: number[]): Promise<void> {
  const covered = new Set(await host.noteIds({ layer }));
  const missing = ids.filter((id) => !covered.has(id)).length;
  if (missing > 0) throw missingPredictions(missing, ids.length);
}

async function casesOf(request: ScoreRequest, host: Host, report: Report): Promise<Stream<Case>> {
  const { gold, source, mode, chunker = DEFAULT_CHUNKER } = request;
  const ids = await host.noteIds({ layer: gold, source });
  const toRead = mode === "classification" ? [] : request.layers;
  for (const { id } of toRead) await checkCovered(host, id, ids);

  async function* read(): AsyncGenerator<Case> {
    const wanted = { layers: [gold, ...toRead.map(({ id }) => id)], spansOnly: mode === "strict" };
    const notes = storedNotes(host, ids, wanted, (done) => report({ stage: "scoring", ...done }));
    for await (const { text, layers } of notes) {
      const answers = toRead.map(({ overlapKnown }, i) => ({
        spans: unpackSpans(layers[i + 1]!.spans),
        trained: overlapKnown ? layers[i + 1]!.trained === 1 : undefined,
      }));
      yield { text, gold: unpackSpans(layers[0]!.spans), answers };
    }
  }

  let cases = read();
  if (mode === "adjusted") cases = widenedBy(cases, await storedModel(host, chunker), MACHINE);
  if (mode === "classification") {
    for (const { model } of request.layers)
      cases = answeredBy(cases, await storedModel(host, model!), mode, MACHINE);
  }
  return cases;
}

export async function scoreLayer(
  request: ScoreRequest,
  host: Host,
  report: Report,
): Promise<Evaluation> {
  return evaluate(await casesOf(request, host, report), request);
}

export async function compareLayers(
  request: ScoreRequest,
  host: Host,
  report: Report,
): Promise<Comparison> {
  return compare(await casesOf(request, host, report), request);
}
