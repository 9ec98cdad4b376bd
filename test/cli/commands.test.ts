import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, expect, test, vi } from "vitest";
import { goldNotes, jsonl, listed, scratch, TERMS } from "../api/scratch.ts";

const MAIN = join(import.meta.dirname, "../../main/cli/main.ts");
const CONLLEVAL = join(import.meta.dirname, "../../../shared/formats/conlleval");
const file = scratch();
const notes = goldNotes("n", 20);
const options = { cwd: file(), env: { ...process.env, CHARTMARK_PASSPHRASE: "secret" } };

const start = (line: string) => spawn(process.execPath, [MAIN, ...line.split(" ")], options);
const attempt = (line: string, input = "") =>
  spawnSync(process.execPath, [MAIN, ...line.split(" ")], { ...options, input, encoding: "utf8" });

function run(line: string, input?: string) {
  const { status, stdout, stderr } = attempt(line, input);
  expect(status, stderr).toBe(0);
  return stdout;
}

beforeAll(() => {
  file("gold.jsonl", jsonl(notes));
  file("terms.tsv", TERMS);
  run("train --recipe dictionary --terms terms.tsv --out terms.cmodel");
});

test("tag reads standard input, leaves brackets as text and counts code points", () => {
  const lines = run("tag - --lines --model terms.cmodel", "🙂 Fever (25 mg)\nNothing.\n")
    .trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { id: "stdin:1", text: "🙂 Fever (25 mg)", label: [[2, 7, "disorder"]] },
    { id: "stdin:2", text: "Nothing.", label: [] },
  ]);
});

test("a model, its predictions in CoNLL and a project give the same score", () => {
  const { total, categories } = JSON.parse(run("score gold.jsonl --model terms.cmodel --json"));
  expect(total).toMatchObject({ precision: 1, gold: 40, correct: listed(notes) });
  expect(Object.keys(categories)).toEqual(["disorder", "drug"]);
  run("tag gold.jsonl --model terms.cmodel --to conll --out found.conll");
  expect(JSON.parse(run("score gold.jsonl --predicted found.conll --json"))).toMatchObject({
    total,
    categories,
  });
  run("project create p.chartmark");
  run("project import p.chartmark gold.jsonl");
  expect(JSON.parse(run("project score p.chartmark --model terms.cmodel --json"))).toMatchObject({
    total,
    categories,
  });
});

test("a project imports standard input, and trains from a term list's file", () => {
  run("project create piped.chartmark");
  run("project import piped.chartmark -", jsonl(notes));
  run("project train piped.chartmark --recipe dictionary --terms terms.tsv");
  const scores = run("project score piped.chartmark --model dictionary --threads 1 --json");
  expect(JSON.parse(scores).total).toMatchObject({ gold: 40, correct: listed(notes) });
});

test("predictions are bracket markup only when that is named", () => {
  file("marked.txt", "Has (fever).\n");
  expect(attempt("score marked.txt --predicted marked.txt").stderr).toContain("No note has labels");
  const scores = run("score marked.txt --predicted marked.txt --from brackets --json");
  expect(JSON.parse(scores).total).toMatchObject({ gold: 1, correct: 1 });
});

test("the demo prints tagged notes and scores for three languages", () => {
  const printed = run("demo");
  expect(printed).toMatch(/\[metformin\]\(drug\)[^]*\p{Script=Han}[^]*\[furosemide\]\(chemical\)/u);
  expect(printed.match(/^total /gm)).toHaveLength(3);
});

test("a marker in notes, ids, metadata and file names reaches no report", () => {
  const marked = notes.map((note, i) => ({
    ...note,
    id: `zqxj${i}`,
    text: `${note.text} zqxj`,
    label: [
      ...note.label,
      [Array.from(note.text).length + 1, Array.from(note.text).length + 5, "drug"],
    ],
    patient: `zqxj${i}`,
    ward: `zqxj-${i % 2}`,
  }));
  file("zqxj.jsonl", jsonl(marked));
  file("zqxj.cmodel", readFileSync(file("terms.cmodel")));
  const reports = ["r.html", "r.csv", "r.json"];
  const rest = `--by ward --errors --rename zqxj-1=Surgery --force --report ${reports.join(" --report ")}`;
  run("project create zqxj.chartmark");
  run("project import zqxj.chartmark zqxj.jsonl");
  for (const command of ["score zqxj.jsonl", "project score zqxj.chartmark"]) {
    expect(run(`${command} --model zqxj.cmodel ${rest}`)).toMatch(/zqxj +drug +20/);
    for (const report of reports.map((name) => readFileSync(file(name), "utf8"))) {
      expect(report).not.toMatch(/zqxj|asthma/);
      expect(report).toMatch(/Surgery[^]*classification|classification[^]*Surgery/i);
    }
  }
});

test("a mistyped new name stops the report", () => {
  const { stderr } = attempt(
    "score gold.jsonl --model terms.cmodel --report x.csv --rename Drug=A",
  );
  expect([stderr.includes('no name "Drug"'), existsSync(file("x.csv"))]).toEqual([true, false]);
});

test("cross-validate scores every note", () => {
  const result = JSON.parse(
    run("cross-validate gold.jsonl --recipe dictionary --ignore drug --json"),
  );
  expect(result).toMatchObject({ notes: 20, ignoredGold: 20, total: { gold: 20, recall: 1 } });
});

test.each([
  ["score gold.jsonl --model terms.cmodel --report r.pdf", ".html"],
  ["score gold.jsonl --model terms.cmodel --by ward", "no field"],
  ["convert - --from text --to conll --out new.conll", "labels"],
  ["convert gold.jsonl --to jsonl --out terms.tsv", "--force"],
  ["train gold.jsonl --recipe crf --set depth=3 --out new.cmodel", "depth"],
])("%s fails with one line, and harms nothing", (line, cause) => {
  const { status, stdout, stderr } = attempt(line, "No labels here.");
  expect([status, stdout, readFileSync(file("terms.tsv"), "utf8")]).toEqual([1, "", TERMS]);
  expect(stderr).toMatch(new RegExp(`^chartmark: .*${cause}.*\n$`));
});

test("tag ends quietly when its reader does", async () => {
  file("many.txt", "Fever and a cough.\n".repeat(50_000));
  const child = start("tag many.txt --lines --model terms.cmodel");
  child.stdout.once("data", () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([errors, status]).toEqual(["", 0]);
});

test("a killed training resumes from its checkpoint, but not on other data", async () => {
  file("long.jsonl", jsonl(goldNotes("l", 300)));
  const rest = "--recipe crf --threads 1 --out crf.cmodel";
  const child = start(`train long.jsonl ${rest}`);
  await vi.waitUntil(() => existsSync(file("crf.cmodel.checkpoint")), {
    timeout: 30_000,
    interval: 2,
  });
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(attempt(`train gold.jsonl ${rest} --resume`).stderr).toContain("have changed");
  run(`train long.jsonl ${rest} --resume`);
  expect(existsSync(file("crf.cmodel.checkpoint"))).toBe(false);
  const { wins } = JSON.parse(
    run("compare gold.jsonl --model crf.cmodel --model terms.cmodel --json"),
  );
  expect(wins).toEqual({ first: notes.filter((note) => listed([note]) < 2).length, second: 0 });
});

test.runIf(existsSync(CONLLEVAL))("score agrees with conlleval's own result", () => {
  const { total, categories } = JSON.parse(
    run("score - --json", readFileSync(join(CONLLEVAL, "output.txt"), "utf8")),
  );
  const result = readFileSync(join(CONLLEVAL, "result.txt"), "utf8").replaceAll(/ +/g, " ");
  const percent = (ratio) => (100 * ratio).toFixed(2);
  const ratios = ({ precision, recall, f1 }) =>
    `precision: ${percent(precision)}%; recall: ${percent(recall)}%; FB1: ${percent(f1)}`;
  expect(result).toContain(
    `${total.gold} phrases; found: ${total.found} phrases; correct: ${total.correct}.`,
  );
  expect(result).toContain(ratios(total));
  const rows = Object.keys(categories).map(
    (name) => ` ${name}: ${ratios(categories[name])} ${categories[name].found}`,
  );
  expect(result.trim().split(/\r?\n/).slice(2)).toEqual(rows);
});
