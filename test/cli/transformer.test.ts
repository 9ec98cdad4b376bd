import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goldNotes, jsonl, scratch } from "../api/scratch.ts";
import { tinyFolder } from "../recipes/transformer/folders.ts";

const MAIN = join(import.meta.dirname, "../../main/cli/main.ts");
const file = scratch();
const options = { cwd: file(), env: { ...process.env, CHARTMARK_PASSPHRASE: "secret" } };

function run(line: string, status = 0) {
  const result = spawnSync(process.execPath, [MAIN, ...line.split(" ")], {
    ...options,
    encoding: "utf8",
  });
  expect(result.status, result.stderr).toBe(status);
  return result;
}

tinyFolder(file("sent-v1.1"));
file("gold.jsonl", jsonl(goldNotes("g", 6)));
file("archive.jsonl", jsonl(goldNotes("a", 5).map(({ text }) => ({ text }))));

test("a folder gives the same scores as a file and in a project, and the report names its weights and int8", () => {
  const sha256 = hash("sha256", readFileSync(file("sent-v1.1/model.safetensors")));
  run("project create p.chartmark");
  run("project import p.chartmark gold.jsonl archive.jsonl");
  const [alone, inProject] = ["score gold.jsonl", "project score p.chartmark"].map((command) => {
    const { stdout } = run(`${command} --model sent-v1.1 --int8 --json --report r.csv --force`);
    expect(readFileSync(file("r.csv"), "utf8")).toMatch(new RegExp(`${sha256}.*int8`));
    return JSON.parse(stdout).total;
  });
  expect(alone.found).toBeGreaterThan(0);
  expect(inProject).toEqual(alone);
  expect(run("tag gold.jsonl --model sent-v1.1/model.safetensors", 1).stderr).toContain(
    "Give the folder",
  );
});

test("a project's teacher tags no gold note", () => {
  run("project train p.chartmark --teacher sent-v1.1 --recipe dictionary --name student");
  const { models } = JSON.parse(run("project list p.chartmark --json").stdout);
  expect(models.map(({ name }) => name)).toEqual(["sent-v1.1", "student"]);
  expect(models[1].card.trainedOn).toMatchObject({ notes: 0, taught: 5 });
});

test("fine-tuning says first how long it will take, and its model is not scored on its own notes", () => {
  const { stderr } = run(
    "train gold.jsonl --base sent-v1.1 --set epochs=1 --device cpu --out tuned.cmodel",
  );
  expect(stderr).toMatch(/will take about \d+ min[^]*Trained tuned.cmodel with transformer/);
  expect(run("score gold.jsonl --model tuned.cmodel", 1).stderr).toContain("trained on all 6");
});
