import type { OutgoingNote } from "../../formats/format.ts";
import { writeNotes } from "../../formats/write.ts";
import { unpackSpans } from "../../store/packed-spans.ts";
import { allTrained } from "../evaluate.ts";
import type { Exported } from "../results.ts";
import { checkCovered } from "./evaluate.ts";
import type { Host, Report, Target } from "./host.ts";
import { annotated, storedNotes } from "./stored.ts";

interface ExportRequest extends Target {
  layer: number;
  format: string;
  gold?: number;
  includeTrained: boolean;
}

export async function exportLayer(
  request: ExportRequest,
  host: Host,
  report: Report,
): Promise<Exported> {
  const { layer, format, includeTrained, path, overwrite } = request;
  const gold = format === "conll" ? request.gold : undefined;
  const ids = await host.noteIds({ layer: gold ?? layer });
  if (gold) await checkCovered(host, layer, ids);
  let leftOut = 0;

  async function* outgoing(): AsyncGenerator<OutgoingNote> {
    const layers = gold ? [gold, layer] : [layer];
    for await (const note of storedNotes(host, ids, { layers }, (done) =>
      report({ stage: "writing", ...done }),
    )) {
      const predicted = note.layers[1];
      // The file is for another scorer, which should see the very notes that ours does.
      if (predicted?.trained && !includeTrained) leftOut++;
      else yield { ...annotated(note), predicted: predicted && unpackSpans(predicted.spans) };
    }
    if (leftOut > 0 && leftOut === ids.length) throw allTrained(leftOut);
  }

  const { notes, lost } = await writeNotes(path, outgoing(), gold ? "conlleval" : format, {
    overwrite,
  });
  return { notes, lostSpans: lost, leftOut };
}
