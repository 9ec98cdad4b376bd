import { execFileSync } from "node:child_process";
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CDR, CCKS, NCBI, notesIn, SWEDISH } from "./corpora.ts";
import { chartmark, CLI, fileFor } from "./runs.ts";
import { printTable } from "./tables.ts";

const PARTITIONS = 8;
const TAG = ["--from", "jsonl", "--model", "english"];

/** Runs `chartmark tag -` under Spark's `pipe`, and throws unless it prints what one run does. */
export async function spark(): Promise<void> {
  // Three scripts, so that any harm to characters on the way through Spark would show.
  const corpora = await Promise.all([NCBI, CDR, SWEDISH, CCKS].map(({ test }) => notesIn(test)));
  const lines = corpora.flat().map(({ text }, id) => `${JSON.stringify({ id, text })}\n`);
  const [notes, folder] = [fileFor("spark-notes.jsonl"), fileFor("spark")];
  writeFileSync(notes, lines.join(""));
  rmSync(folder, { recursive: true, force: true });

  const words = [process.execPath, CLI, "tag", "-", ...TAG, "--threads", "1"];
  const command = words.map((word) => JSON.stringify(word)).join(" ");
  const job = [notes, join(folder, "out"), folder, String(PARTITIONS), command];
  const python = process.env.CHARTMARK_PYTHON ?? "python3";
  const { version, executors } = JSON.parse(
    execFileSync(python, [join(import.meta.dirname, "spark.py"), ...job], { encoding: "utf8" }),
  ) as { version: string; executors: number };
  if (executors !== 2) throw new Error(`The work went to ${executors} executors, not two.`);

  const parts = globSync(join(folder, "out", "part-*")).sort();
  const piped = parts.map((part) => readFileSync(part, "utf8")).join("");
  const { stdout: single } = await chartmark("tag", notes, ...TAG);
  const spans = single.match(/"confidence"/g)?.length ?? 0;
  printTable(
    `Tagging under Spark ${version}`,
    ["Notes", "Spans", "Partitions", "Workers", "Same bytes as a single run"],
    [[lines.length, spans, parts.length, executors, piped === single ? "Yes" : "No"]],
  );
  if (piped !== single) throw new Error("Spark's output differs from a single run's.");
}
