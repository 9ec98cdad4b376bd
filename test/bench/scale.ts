import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { writeNotes } from "../../main/formats/write.ts";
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

async function costsAt(notes: number): Promise<Record<string, Cost>> {
  const [input, path, out] = ["in.jsonl", "project.chartmark", "out"].map((name) =>
    fileFor("scale", name),
  );
  const clear = (): void =>
    [input, path, `${path}-wal`, out].forEach((each) => rmSync(each, { force: true }));
  clear();
  await writeNotes(input, archive(notes, ["en"]), "jsonl");
  await project("create", path);
  const exported = (to: string): Promise<Cost> =>
    project("export", path, "--to", to, "--out", out, "--force");
  const costs = {
    "Import, with gold": await project("import", path, input),
    Tag: await project("tag", path, "--model", "english"),
    "Search and count a rare phrase": await project(
      "search",
      path,
      "--text",
      "torsades de pointes",
    ),
    Score: await project("score", path),
    "Export JSONL": await exported("jsonl"),
    "Export CoNLL": await exported("conll"),
  };
  const size = (file: string): number => Math.round(statSync(file).size / 1e6);
  console.log(`\n${notes} notes: ${size(input)} MB of JSONL, a project of ${size(path)} MB`);
  clear();
  return costs;
}

export async function scale(): Promise<void> {
  const [small, large] = [await costsAt(SMALL), await costsAt(10 * SMALL)];
  const cells = ({ seconds, megabytes }: Cost): string[] => [
    `${seconds.toFixed(1)} s`,
    `${Math.round(megabytes)} MB`,
  ];
  printTable(
    "A project through the command line",
    ["Step", `${SMALL} notes`, "Memory", `${10 * SMALL} notes`, "Memory", "Growth"],
    Object.entries(small).map(([step, cost]) => [
      step,
      ...cells(cost),
      ...cells(large[step]),
      times(large[step].seconds / cost.seconds),
    ]),
  );
}
