import { trainedOn } from "../../learning/fingerprints.ts";
import type { Device } from "../../neural/device.ts";
import { packSpans } from "../../text/packed-spans.ts";
import type { ModelId } from "../../store/records.ts";
import type { Cue } from "../../terms/cues.ts";
import type { Machine } from "../machine.ts";
import { runnableIn } from "../model-files.ts";
import { tagNotes } from "../tag.ts";
import type { Host, Report } from "./host.ts";
import { modelBytes, storedNotes } from "./stored.ts";

export async function tag(
  {
    item,
    notes,
    ...request
  }: Machine & {
    item: number;
    notes: number[];
    model: ModelId;
    int8?: boolean;
    cues: readonly Cue[];
  },
  host: Host,
  report: Report,
): Promise<{ device: Device; overlapKnown: boolean; hash: string; int8?: boolean }> {
  const { model, made } = runnableIn(await modelBytes(host, request.model), request.int8);
  const isTrained = trainedOn(model);
  let device: Device = { provider: "cpu" };
  let done = 0;
  report({ stage: "tagging", notes: 0, fraction: 0 });
  for await (const batch of tagNotes(storedNotes(host, notes), model, request)) {
    const annotations = batch.notes.map(({ id, text }, i) => ({
      note: id,
      spans: packSpans(batch.spans[i]),
      // Kept with the layer, so that scoring stays honest after the model is deleted.
      trained: isTrained?.(text),
    }));
    await host.addAnnotations(item, annotations);
    device = batch.device;
    done += annotations.length;
    report({ stage: "tagging", notes: done, fraction: done / notes.length });
  }
  return { device, overlapKnown: isTrained !== undefined, ...made };
}
