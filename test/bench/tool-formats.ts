import { createWriteStream, rmSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { writeNotes } from "../../main/formats/write.ts";
import type { Note } from "../../main/text/note.ts";
import { chartmark, fileFor } from "./runs.ts";
import { printTable } from "./tables.ts";

const SENTENCE = "Patienten har haft feber i tre dagar och tar nu paracetamol. ";
const SENTENCES = 24;

/** Synthetic notes of 1,500 characters with six spans each. */
function* notes(count: number): Generator<Note> {
  const spans = Array.from({ length: 6 }, (_, i) => {
    const start = 4 * i * SENTENCE.length + SENTENCE.indexOf("feber");
    return { start, end: start + "feber".length, category: "disorder" };
  });
  for (let i = 0; i < count; i++)
    yield { id: `n${i}`, text: SENTENCE.repeat(SENTENCES) + i, spans };
}

function* bundle(count: number): Generator<string> {
  yield '{"resourceType":"Bundle","entry":[{"resource":{"resourceType":"Patient"}}';
  for (const { id, text } of notes(count)) {
    const content = [{ attachment: { data: Buffer.from(text).toString("base64") } }];
    yield `,${JSON.stringify({ resource: { resourceType: "DocumentReference", id, content } })}`;
  }
  yield "]}";
}

/** What it costs to convert one large file of each streamed format to JSONL. */
export async function toolFormats(count = 70_000): Promise<void> {
  const rows = [];
  for (const format of ["bioc", "bioc-json", "label-studio", "doccano", "fhir"]) {
    const [path, out] = [fileFor(format), fileFor(format, "out.jsonl")];
    if (format === "fhir") await pipeline(bundle(count), createWriteStream(path));
    else await writeNotes(path, notes(count), format, { overwrite: true });
    const cost = await chartmark("convert", path, "--to", "jsonl", "--out", out);
    const size = Math.round(statSync(path).size / 1e6);
    rows.push([
      format,
      `${size} MB`,
      `${cost.seconds.toFixed(1)} s`,
      `${Math.round(cost.megabytes)} MB`,
    ]);
    for (const each of [path, out]) rmSync(each);
  }
  const title = `Reading ${count.toLocaleString("en")} notes of other tools`;
  printTable(title, ["Format", "File", "Time", "Peak memory"], rows);
}
