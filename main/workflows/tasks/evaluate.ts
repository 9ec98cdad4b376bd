import { inInt8 } from "../../recipes/open.ts";
import type { Case, Scoring } from "../../scoring/cases.ts";
import type { Evaluation, GoldOrigin, Maker } from "../../scoring/evaluation.ts";
import { examplesBehind, type Focus } from "../../scoring/examples.ts";
import { unpackSpans } from "../../text/packed-spans.ts";
import type { ModelId, Page } from "../../store/records.ts";
import { DEFAULT_CHUNKER } from "../bundled.ts";
import { classifiedBy, evaluate, missingPredictions, systemOf, widenedBy } from "../evaluate.ts";
import type { Trial } from "../evaluate.ts";
import type { NoteExample } from "../results.ts";
import type { Host, Report } from "./host.ts";
import { storedModel, storedNotes } from "./stored.ts";

export interface ScoreRequest extends Scoring {
  gold: GoldOrigin & { id: number };
  source?: number;
  chunker?: ModelId;
  /** Also ask the models for classification only, whatever the mode. */
  classify?: boolean;
  /** `model` is there while the layer's model is still at hand. */
  layers: { id: number; maker: Maker; model?: ModelId; overlapKnown?: boolean }[];
}

const MACHINE = { device: "cpu" } as const;

export async function checkCovered(host: Host, layer: number, ids: number[]): Promise<void> {
  const covered = new Set(await host.noteIds({ layer }));
  const missing = ids.filter((id) => !covered.has(id)).length;
  if (missing > 0) throw missingPredictions(missing, ids.length);
}

async function trialOf(request: ScoreRequest, host: Host, report: Report): Promise<Trial> {
  const { source, mode, layers, classify, chunker = DEFAULT_CHUNKER } = request;
  const { id: gold, ...origin } = request.gold;
  const ids = await host.noteIds({ layer: gold, source });
  for (const { id } of layers) await checkCovered(host, id, ids);

  async function* read(): AsyncGenerator<Case> {
    const wanted = { layers: [gold, ...layers.map(({ id }) => id)] };
    const notes = storedNotes(host, ids, wanted, (done) => report({ stage: "scoring", ...done }));
    for await (const { name, text, meta, layers: covers } of notes) {
      // Its annotator may have reopened the note meanwhile.
      if (!covers[0]) continue;
      const answers = layers.map(({ overlapKnown }, i) => ({
        spans: unpackSpans(covers[i + 1]!.spans),
        trained: overlapKnown ? covers[i + 1]!.trained === 1 : undefined,
      }));
      yield { name, text, meta, gold: unpackSpans(covers[0].spans), answers };
    }
  }

  const classifies = classify || mode === "classification";
  // A model can be hundreds of megabytes, and one without fingerprints says nothing of a score.
  const models = await Array.fromAsync(layers, ({ model, overlapKnown }) =>
    model !== undefined && (overlapKnown || classifies) ? storedModel(host, model) : undefined,
  );
  let cases = read();
  if (mode === "adjusted") cases = widenedBy(cases, await storedModel(host, chunker), MACHINE);
  if (classifies && models.every(Boolean)) {
    models.forEach(
      (model, i) =>
        (cases = classifiedBy(cases, layers[i].maker.int8 ? inInt8(model!) : model!, i, MACHINE)),
    );
  }
  return { gold: origin, systems: layers.map(({ maker }, i) => systemOf(maker, models[i])), cases };
}

export async function scoreLayers(
  request: ScoreRequest,
  host: Host,
  report: Report,
): Promise<Evaluation> {
  return evaluate(await trialOf(request, host, report), request);
}

export async function listExamples(
  {
    focus,
    offset,
    limit,
    ...request
  }: ScoreRequest & { focus: Focus; offset: number; limit: number },
  host: Host,
  report: Report,
): Promise<Page<NoteExample>> {
  const { systems, cases } = await trialOf(request, host, report);
  const examplesIn = examplesBehind(focus, systems, request);
  const page: Page<NoteExample> = { total: 0, items: [] };
  for await (const note of cases) {
    for (const example of examplesIn(note)) {
      if (page.total++ < offset || page.items.length >= limit) continue;
      page.items.push({ note: note.name!, ...example() });
    }
  }
  return page;
}
