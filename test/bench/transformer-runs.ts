import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { corpus } from "./corpora.ts";
import { fileFor } from "./runs.ts";

export const BASE = "google-bert/bert-base-cased";
export const DEV = corpus("ncbi-disease/dev.jsonl");

export async function printed<Result>(
  program: string,
  script: string,
  args: string[],
): Promise<Result> {
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const path = join(import.meta.dirname, script);
  const { stdout } = await promisify(execFile)(program, [path, ...args], { env });
  return JSON.parse(stdout.trim().split("\n").at(-1)!) as Result;
}

export const python = <Result>(...args: string[]): Promise<Result> =>
  printed(process.env.CHARTMARK_PYTHON ?? "python3", "transformer_peers.py", args);

export async function download(name: string): Promise<string> {
  const folder = await python<string | null>("download", name);
  if (!folder) throw new Error(`${name} could not be downloaded.`);
  return folder;
}

export function written(name: string, content: string): string {
  writeFileSync(fileFor("transformer", name), content);
  return fileFor("transformer", name);
}

export const jsonl = (texts: string[]): string =>
  texts.map((text) => `${JSON.stringify({ text })}\n`).join("");
