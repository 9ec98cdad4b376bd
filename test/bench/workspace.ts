import { existsSync, renameSync, rmSync } from "node:fs";
import { startApi } from "../../main/api/start.ts";
import type { Api, Args } from "../../main/api/types.ts";
import { Random } from "../../main/learning/random.ts";
import { createProject } from "../../main/store/connection.ts";
import { beginItem, publishItem } from "../../main/store/items.ts";
import { addNotes, noteRow, publishSource } from "../../main/store/sources.ts";
import { indexNotes } from "../../main/store/text-index.ts";
import type { AnnotatedNote, Span } from "../../main/text/note.ts";
import { batchesOf } from "../../main/workflows/batches.ts";
import { archive } from "./archive.ts";
import { fileFor } from "./runs.ts";
import { median, printTable } from "./tables.ts";

const NOTES = Number(process.env.CHARTMARK_BENCH_NOTES ?? 100_000);
const SPANS_A_NOTE = 40;
const CATEGORIES = ["disorder", "drug", "body", "test", "procedure"];
export const PASSPHRASE = "benchmark";

/** Words picked at random, which gives far more distinct mentions than a model would. */
function marked(note: AnnotatedNote, count: number, random: Random): AnnotatedNote {
  const words = [...note.text.matchAll(/\p{Script=Han}{2}|\p{Script=Latin}{3,}/gu)];
  const spans = random
    .shuffle(words)
    .slice(0, count)
    .map(({ 0: word, index }): Span => ({
      start: index,
      end: index + word.length,
      category: CATEGORIES[word.charCodeAt(1) % CATEGORIES.length],
      confidence: 1 - (random.below(1000) / 1000) ** 8 / 2,
      ...(random.below(10) === 0 && { qualifiers: { negated: true } }),
    }));
  return { ...note, spans };
}

async function* markedNotes(): AsyncGenerator<AnnotatedNote> {
  const random = new Random(2);
  let long = "";
  for await (const note of archive(NOTES, ["sv", "zh", "en"])) {
    if (long.length < 1e6) long += `${note.text}\n`;
    yield marked(note, SPANS_A_NOTE, random);
  }
  yield marked({ id: "long", text: long.slice(0, 1e6), spans: [] }, 50_000, random);
}

/** 100,000 notes in three languages, a model's layer of 4 million spans, and one very long note. */
export async function largeProject(): Promise<string> {
  const path = fileFor("workspace.chartmark");
  if (existsSync(path)) return path;
  rmSync(`${path}-new`, { force: true });
  const db = createProject(`${path}-new`, PASSPHRASE);
  const batch = { source: beginItem(db, "source"), layer: beginItem(db, "layer") };
  for await (const notes of batchesOf(markedNotes(), 2_000_000, 2000))
    addNotes(db, batch, notes.map(noteRow));
  await indexNotes(db, { all: true });
  publishSource(db, batch, { name: "Archive", digest: "", annotated: false });
  publishItem(db, "layer", batch.layer, "Model", { kind: "model", source: batch.source });
  db.close();
  renameSync(`${path}-new`, path);
  return path;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

async function timeSearch(
  { call }: Api,
  query: Args<"notes.count">,
): Promise<[page: number, all: number, total: number]> {
  const started = performance.now();
  const took = (): number => Math.round(performance.now() - started);
  for (let full = false; !full;) {
    const { items, searching } = await call("notes.list", { ...query, limit: 50 });
    full = items.length === 50 || !searching;
  }
  const page = took();
  for (;;) {
    const { total, searching } = await call("notes.count", query);
    if (!searching) return [page, took(), total];
  }
}

function searches(layer: number): Record<string, Args<"notes.count">> {
  return {
    "All notes": {},
    发热: { text: "发热" },
    "sjukdom, also within compounds": { text: "sjukdom" },
    ÅNGEST: { text: "ÅNGEST" },
    "A rare phrase": { text: "torsades de pointes" },
    "Two letters": { text: "qt" },
    "Not there": { text: "hypertensionen" },
    Category: { spans: { layer, category: "drug" } },
    "Category and negated": { spans: { layer, category: "body", qualifier: "negated" } },
    Mention: { spans: { layer, mention: "seizures" } },
    Patient: { patient: "P77" },
    "A year, in date order": { from: "2020-01-01", to: "2020-12-31", order: "date" },
    "Other metadata": { meta: { key: "ward", value: "oncology" } },
    "Review queue": { review: { state: "open" }, order: { doubt: layer } },
  };
}

/** Each query is asked once, just after opening, so nothing of its answer is in a cache. */
export async function workspaceCalls(): Promise<void> {
  const path = await largeProject();
  const api = startApi();
  const { call } = api;
  await call("project.current", {});
  const opening = await timed(() => call("project.open", { path, passphrase: PASSPHRASE }));
  const [{ id: layer, categories }] = await call("layers.list", {});
  const rows = [];
  for (const [name, query] of Object.entries(searches(layer)))
    rows.push([name, ...(await timeSearch(api, query))]);
  const spans = categories.reduce((sum, { count }) => sum + count, 0);
  printTable(
    `Searching ${NOTES} notes with ${spans} spans, in ms`,
    ["Query", "First 50", "Exact count", "Notes"],
    rows,
  );

  const notes = Array.from({ length: 21 }, (_, i) => 1 + Math.floor((i * NOTES) / 21));
  const each = async (work: (note: number) => Promise<unknown>): Promise<number> =>
    median(await Array.fromAsync(notes, (note) => timed(() => work(note))));
  printTable(
    "Other calls, in ms",
    ["Call", "Time"],
    [
      ["Open the project", opening],
      ["Read a note", await each((id) => call("notes.read", { id }))],
      [
        "Edit a note",
        await each((note) =>
          call("drafts.edit", { note, add: [{ start: 0, end: 2, category: "drug" }] }),
        ),
      ],
      ["Undo", await each(() => call("history.undo", {}))],
      ["Read the long note", await timed(() => call("notes.read", { id: NOTES + 1 }))],
      ["List patients", await timed(() => call("patients.list", {}))],
      ["List mentions, the first time", await timed(() => call("mentions.list", { layer }))],
      [
        "List negated mentions",
        await timed(() => call("mentions.list", { layer, qualifier: "negated" })),
      ],
      [
        "Preview marking ångest everywhere",
        await timed(() => call("drafts.occurrences", { mention: "ångest" })),
      ],
      [
        "Mark it",
        await timed(() => call("drafts.markAll", { mention: "ångest", category: "disorder" })),
      ],
      ["Undo that", await timed(() => call("history.undo", {}))],
    ],
  );
  await api.close();
}
