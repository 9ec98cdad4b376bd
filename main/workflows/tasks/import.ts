import { createHash } from "node:crypto";
import { describeFinding } from "../../formats/findings.ts";
import type { Batch } from "../../store/sources.ts";
import type { Note } from "../../text/note.ts";
import { UserError } from "../../text/user-error.ts";
import { batchesOf, mapAhead } from "../batches.ts";
import { startReading, type Reading } from "../import.ts";
import { Preview } from "../preview.ts";
import type { Inspection, LeftOut } from "../results.ts";
import type { Host, Report } from "./host.ts";
import { KnownNotes } from "./known-notes.ts";

// About 20 ms of writing.
const BATCH_CHARACTERS = 500_000;
const BATCH_NOTES = 500;

function inBatches(notes: AsyncIterable<Note>): AsyncGenerator<Note[]> {
  return batchesOf(notes, BATCH_CHARACTERS, BATCH_NOTES);
}

function noNotes({ findings, badFiles }: LeftOut): UserError {
  const [bad] = badFiles.first;
  if (bad) return new UserError(bad.code, bad.message);
  return new UserError(
    "no-notes",
    ["There are no notes to import.", ...findings.map(describeFinding)].join(" "),
  );
}

export async function inspect(reading: Reading, host: Host, report: Report): Promise<Inspection> {
  const preview = new Preview(reading.paths);
  const known = new KnownNotes(host, { separate: reading.separate, counting: true });
  const { notes, leftOut } = startReading({ ...reading, skipBad: true }, preview.listeners);
  let problem;
  try {
    for await (const some of inBatches(notes)) {
      await known.rowsOf(some);
      report({ stage: "reading", notes: preview.add(some) });
    }
    if (preview.notes === 0) throw noNotes(leftOut());
  } catch (error) {
    // What was learned before the fault, such as a table's columns, may let the user mend it.
    if (!(error instanceof UserError)) throw error;
    problem = { code: error.code, message: error.message };
  }
  return { ...preview.result(), ...leftOut(), duplicates: known.counts, problem };
}

export async function importNotes(
  reading: Reading,
  host: Host,
  report: Report,
): Promise<
  LeftOut & {
    batch: Batch;
    digest: string;
    annotated: boolean;
    added: number;
    attached: number;
    repeated: number;
  }
> {
  const batch = { source: await host.begin("source"), layer: await host.begin("layer") };
  const { notes, leftOut } = startReading(reading);
  const known = new KnownNotes(host, reading);
  const digest = createHash("sha256");
  let annotated = false;
  let count = 0;
  let added = 0;
  // One batch is parsed while the one before is written, and no more.
  const batches = mapAhead(inBatches(notes), 1, (some) => known.rowsOf(some));
  const written = mapAhead(batches, 2, (rows) => {
    for (const { identity, spans } of rows) digest.update(`${identity},`).update(spans ?? "");
    annotated ||= rows.some((row) => row.spans);
    count += rows.length;
    return host.addNotes(batch, rows);
  });
  for await (const fresh of written) {
    added += fresh;
    report({ stage: "reading", notes: count });
  }
  if (count === 0) throw noNotes(leftOut());
  const { attached, repeated } = known.counts;
  return {
    batch,
    digest: digest.digest("hex"),
    annotated,
    added,
    attached,
    repeated,
    ...leftOut(),
  };
}
