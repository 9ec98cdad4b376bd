import { spawn } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { tinyFolder } from "../recipes/transformer/folders.ts";
import { chartmarkIn, optionsIn } from "./commands.ts";
import { mainJob } from "./main-job.ts";
import { noPackage, noSeal, packaged } from "./needs.ts";
import { brokenNotes, input, markedGold } from "./notes.ts";
import { Room, sealed } from "./room.ts";
import { IN_NOTE, plainText, processesOf } from "./search.ts";
import { filesWritten, networkAttempts, traced } from "./trace.ts";

// One user's day with the packaged command line: each test goes on from the last.

const room = new Room();
const start = () => (noSeal ? [packaged.cli] : sealed(traced(room, [packaged.cli])));
const chartmark = chartmarkIn(room, start);
let project: string;

beforeEach(({ skip }) => skip(!!noPackage, noPackage));
afterAll(() => room.remove());

test("the main job leaves no plain text", () => {
  project = mainJob(chartmark, room);
  expect(readFileSync(room.at("logs", "commands"), "utf8")).not.toContain("(node:");
  expect(plainText(room)).toEqual([]);
});

test("nor does a Hugging Face model, with its native tokenizer", () => {
  const folder = room.at("inputs", "transformer");
  tinyFolder(folder);
  chartmark("project", "tag", project, "--model", folder);
  expect(plainText(room)).toEqual([]);
});

test("nor does a backup that is restored and searched", () => {
  const [backup, restored] = [`${project}.cbackup`, `${project}-restored.chartmark`];
  chartmark("project", "backup", project, "--out", backup);
  chartmark("project", "restore", restored, backup);
  expect(chartmark("project", "search", restored, "--text", IN_NOTE)).toContain(IN_NOTE);
  expect(plainText(room)).toEqual([]);
});

test("nor does a failed import", () => {
  const broken = input(room, "broken.jsonl", brokenNotes());
  expect(() => chartmark("project", "import", project, broken)).toThrow(/line 3001/);
  expect(plainText(room)).toEqual([]);
});

test("nor does a kill in the middle of an import from a pipe", async ({ skip }) => {
  skip(!!noSeal, noSeal);
  const [command, ...args] = [...start(), "project", "import", project, "-", "--from", "brackets"];
  const child = spawn(command, args, { ...optionsIn(room), detached: true });
  try {
    // The pipe stays open, so the import cannot end.
    child.stdin.on("error", () => {}).write(markedGold(20_000, 3));
    const written = () => expect(statSync(`${project}-wal`).size).toBeGreaterThan(500_000);
    await vi.waitFor(written, 100_000);
    expect(plainText(room, child.pid)).toEqual([]);
  } finally {
    process.kill(-child.pid!, "SIGKILL");
  }
  await vi.waitFor(() => expect(processesOf(child.pid)).toEqual([]), 30_000);
  expect(plainText(room)).toEqual([]);
});

test("no process tried a connection or a name look-up", ({ skip }) => {
  skip(!!noSeal, noSeal);
  expect(networkAttempts(room)).toEqual([]);
});

test("no file was written, even briefly, but the project and what was asked for", ({ skip }) => {
  skip(!!noSeal, noSeal);
  const written = filesWritten(room);
  expect(written).toContain(project);
  const asked = (path) => path.startsWith(project) || path.startsWith(room.at("exports"));
  expect(written.filter((path) => !asked(path))).toEqual([]);
});
