import { createHash } from "node:crypto";
import { noteRow, type Batch } from "../../store/sources.ts";
import { UserError } from "../../text/user-error.ts";
import { batchesOf, mapAhead } from "../batches.ts";
import { inspectImport, notesToImport, type Reading } from "../import.ts";
import type { Inspection } from "../results.ts";
import type { Host, Report } from "./host.ts";

// About 20 ms of writing.
const BATCH_CHARACTERS = 500_000;
const BATCH_NOTES = 500;

export function inspect(reading: Reading, _host: Host, report: Report): Promise<Inspection> {
  return inspectImport(reading, (notes) => {
    if (notes % 1000 === 1) report({ stage: "reading", notes });
  });
}

export async function importNotes(
  reading: Reading,
  host: Host,
  report: Report,
): Promise<{
  batch: Batch;
  digest: string;
  annotated: boolean;
  added: number;
  warnings: string[];
}> {
  const batch = { source: await host.begin("source"), layer: await host.begin("layer") };
  const warnings: string[] = [];
  const digest = createHash("sha256");
  let annotated = false;
  let notes = 0;
  let added = 0;
  const batches = batchesOf(notesToImport(reading, warnings), BATCH_CHARACTERS, BATCH_NOTES);
  // One batch is parsed while the one before is written, and no more.
  const written = mapAhead(batches, 2, (some) => {
    const rows = some.map(noteRow);
    for (const { identity, spans } of rows) digest.update(`${identity},`).update(spans ?? "");
    annotated ||= rows.some((row) => row.spans);
    notes += rows.length;
    return host.addNotes(batch, rows);
  });
  for await (const count of written) {
    added += count;
    report({ stage: "reading", notes });
  }
  if (notes === 0) throw new UserError("no-notes", warnings[0] ?? "There are no notes to import.");
  return { batch, digest: digest.digest("hex"), annotated, added, warnings };
}
