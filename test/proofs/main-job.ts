import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { DOCUMENT_TEXTS, documentsZip } from "./documents.ts";
import { input, markedGold } from "./notes.ts";
import type { Room } from "./room.ts";
import { IN_NOTE } from "./search.ts";

/** Runs a command of an installed Chartmark, and gives its standard output. */
export type Chartmark = (...args: string[]) => string;

/** Trains, tags, converts and scores, on files and then in a project. Gives the project's path. */
export function mainJob(chartmark: Chartmark, room: Room): string {
  const gold = input(room, "train.txt", markedGold(150, 1));
  const held = input(room, "test.txt", markedGold(30, 2));
  const model = room.at("exports", "ward.cmodel");
  // Two threads, so that worker threads too must load ONNX Runtime.
  chartmark("train", gold, "--out", model, "--threads", "2", "--set", "epochs=6");
  const score = JSON.parse(chartmark("score", held, "--model", model, "--json"));
  expect(score.total.f1).toBeGreaterThan(0.8);
  const note = input(room, "note.txt", `Söker för feber och ${IN_NOTE}.`);
  const [first] = JSON.parse(chartmark("tag", note, "--model", "swedish")).label;
  expect(first.slice(0, 3)).toEqual([10, 15, "disorder"]);
  const documents = chartmark("convert", documentsZip(room), "--to", "jsonl").trim().split("\n");
  expect(documents.map((line) => JSON.parse(line).text.trim())).toEqual(DOCUMENT_TEXTS);

  const project = room.at("work", "ward.chartmark");
  chartmark("project", "create", project);
  chartmark("project", "import", project, held, "--from", "brackets");
  chartmark("project", "tag", project, "--model", model);
  expect(JSON.parse(chartmark("project", "score", project, "--json")).total).toEqual(score.total);
  const exported = room.at("exports", "tagged.jsonl");
  chartmark("project", "export", project, "--out", exported);
  expect(readFileSync(exported, "utf8")).toContain(IN_NOTE);
  return project;
}
