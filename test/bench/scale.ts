import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { writeWhole } from "../../main/formats/output-file.ts";
import { workbookBytes } from "../../main/formats/tables/workbook-writer.ts";
import { writeNotes } from "../../main/formats/write.ts";
import { batchesOf } from "../../main/workflows/batches.ts";
import { archive } from "./archive.ts";
import { CLI, fileFor } from "./runs.ts";
import { printTable, times } from "./tables.ts";

const SMALL = Number(process.env.CHARTMARK_BENCH_NOTES ?? 100_000);

/** Of a process and its descendants, with pages that they share counted once. Linux only. */
function megabytesOf(pid: number): number {
  try {
    const own = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children
      .map(Number)
      .reduce((sum, child) => sum + megabytesOf(child), Number(own) / 1024);
  } catch {
    // It has just ended.
    return 0;
  }
}

interface Cost {
  seconds: number;
  megabytes: number;
}

async function project(...args: string[]): Promise<Cost> {
  const started = performance.now();
  const env = { ...process.env, CHARTMARK_PASSPHRASE: "benchmark" };
  const child = spawn(process.execPath, [CLI, "project", ...args], {
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let [megabytes, said] = [0, ""];
  child.stderr.on("data", (chunk) => (said = String(chunk)));
  const meter = setInterval(() => (megabytes = Math.max(megabytes, megabytesOf(child.pid!))), 250);
  const [status] = await once(child, "close");
  clearInterval(meter);
  if (status !== 0) throw new Error(`project ${args[0]} failed: ${said}`);
  const seconds = (performance.now() - started) / 1000;
  console.error(`${args[0]}: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB. ${said.trim()}`);
  return { seconds, megabytes };
}

const [PROJECT, OUT] = ["project.chartmark", "out"].map((name) => fileFor("scale", name));
const exported = (to: string): Promise<Cost> =>
  project("export", PROJECT, "--to", to, "--out", OUT, "--force");

async function* tableOf(notes: number): AsyncGenerator<string[][]> {
  yield [["id", "patient", "date", "ward", "text"]];
  for await (const some of batchesOf(archive(notes, ["en"]), 200_000, 200)) {
    yield some.map(({ id, meta, text }) => [id, ...Object.values(meta!), text]);
  }
}

async function* csvOf(notes: number): AsyncGenerator<string> {
  for await (const rows of tableOf(notes)) yield stringify(rows);
}

/** Into a new project. */
async function imported(ending: string, write: (path: string) => Promise<unknown>): Promise<Cost> {
  const input = fileFor(`scale.${ending}`);
  for (const old of [input, PROJECT, `${PROJECT}-wal`]) rmSync(old, { force: true });
  await write(input);
  await project("create", PROJECT);
  const cost = await project("import", PROJECT, input);
  const [from, to] = [input, PROJECT].map((file) => Math.round(statSync(file).size / 1e6));
  console.log(`${from} MB of ${ending} made a project of ${to} MB.`);
  rmSync(input);
  return cost;
}

async function mainJob(notes: number): Promise<Record<string, Cost>> {
  return {
    "Import JSONL with gold": await imported("jsonl", (path) =>
      writeNotes(path, archive(notes, ["en"]), "jsonl"),
    ),
    Tag: await project("tag", PROJECT, "--model", "english"),
    "Search, and count the hits": await project("search", PROJECT, "--text", "torsades de pointes"),
    Score: await project("score", PROJECT),
    "Export JSONL": await exported("jsonl"),
  };
}

const cells = ({ seconds, megabytes }: Cost): string[] => [
  `${seconds.toFixed(1)} s`,
  `${Math.round(megabytes)} MB`,
];

export async function scale(): Promise<void> {
  const small = await mainJob(SMALL);
  const others = {
    "Export CoNLL": await exported("conll"),
    "Export mentions as CSV": await exported("csv"),
    "Export mentions as XLSX": await exported("xlsx"),
    "Import CSV": await imported("csv", (path) => writeWhole(path, csvOf(SMALL))),
    "Import XLSX": await imported("xlsx", (path) =>
      writeWhole(path, workbookBytes("Notes", tableOf(SMALL))),
    ),
  };
  const large = await mainJob(10 * SMALL);
  for (const file of [PROJECT, OUT]) rmSync(file);
  printTable(
    "A project through the command line",
    ["Step", `${SMALL} notes`, "Memory", `${10 * SMALL} notes`, "Memory", "Growth"],
    [
      ...Object.entries(small).map(([step, cost]) => [
        step,
        ...cells(cost),
        ...cells(large[step]),
        times(large[step].seconds / cost.seconds),
      ]),
      ...Object.entries(others).map(([step, cost]) => [step, ...cells(cost), "", "", ""]),
    ],
  );
}
