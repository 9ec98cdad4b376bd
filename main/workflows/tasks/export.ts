import type { OutgoingNote } from "../../formats/format.ts";
import { unpackSpans } from "../../text/packed-spans.ts";
import type { Selection } from "../../store/records.ts";
import { spanTest } from "../../text/span-filter.ts";
import { UserError } from "../../text/user-error.ts";
import { allTrained } from "../evaluate.ts";
import { exportNotes, type ExportOptions } from "../export.ts";
import type { Exported } from "../results.ts";
import type { Host, Report, Target } from "./host.ts";
import { storedNotes } from "./stored.ts";

interface ExportRequest extends Target, Omit<ExportOptions, "overwrite"> {
  layer?: number;
  selection: Selection;
  format: string;
  gold?: number;
  includeTrained: boolean;
}

const MENTION_TABLES = ["csv", "tsv", "xlsx"];

/** The selected notes that the layer covers, and how many of the selected it does not. */
async function chosenIds(
  host: Host,
  selection: Selection,
  layer?: number,
): Promise<{ ids: number[]; uncovered: number }> {
  const isAll = Object.values(selection).every((value) => value === undefined);
  const selected = await host.noteIds(isAll ? { layer } : selection);
  const covered = layer && !isAll ? new Set(await host.noteIds({ layer })) : undefined;
  const ids = covered ? selected.filter((id) => covered.has(id)) : selected;
  if (ids.length > 0) return { ids, uncovered: selected.length - ids.length };
  const cause =
    selected.length > 0 ? "The layer covers none of the notes chosen." : "There are no such notes.";
  throw new UserError("no-notes", `${cause} Nothing was written.`);
}

export async function exportLayer(
  request: ExportRequest,
  host: Host,
  report: Report,
): Promise<Exported> {
  const { layer, format, includeTrained, path } = request;
  if (!layer && format !== "jsonl") {
    throw new UserError("no-gold", `${format} needs a layer. Notes alone are written as jsonl.`);
  }
  const gold = format === "conll" ? request.gold : undefined;
  const { ids, uncovered } = await chosenIds(host, request.selection, gold ?? layer);
  if (gold) await (await import("./evaluate.ts")).checkCovered(host, layer!, ids);
  const layers = [gold, layer].filter((id) => id !== undefined);
  // A corpus that lacked some of a note's spans would teach that they are no entities.
  const isWanted = spanTest((MENTION_TABLES.includes(format) && request.selection.spans) || {});
  const trained = new Set<number>();
  const steps = ids.length * (request.split ? 2 : 1);
  let done = 0;

  async function* outgoing(positions?: number[]): AsyncGenerator<OutgoingNote> {
    const kept = ids.filter((id) => !trained.has(id));
    const some = positions?.map((position) => kept[position]) ?? ids;
    const before = done;
    const onProgress = ({ notes }: { notes: number }): void =>
      report({ stage: "writing", notes, fraction: (done = before + notes) / steps });
    for await (const {
      id,
      name,
      text,
      meta,
      layers: [own, predicted],
    } of storedNotes(host, some, { layers }, onProgress)) {
      // The file is for another scorer, which should see the very notes that ours does.
      if (predicted?.trained && !includeTrained) trained.add(id);
      else
        yield {
          id: name,
          text,
          meta,
          spans: own && unpackSpans(own.spans).filter((span) => isWanted(text, span)),
          predicted: predicted && unpackSpans(predicted.spans),
        };
    }
    if (trained.size === ids.length) throw allTrained(trained.size);
  }

  const result = await exportNotes(path, outgoing, gold ? "conlleval" : format, request);
  return { ...result, uncovered, leftOut: trained.size };
}
