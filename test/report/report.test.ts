import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { REPORT_FORMATS } from "../../main/report/report-files.ts";
import { namesOf, reportOf } from "../../main/report/report.ts";
import { evaluate } from "../../main/workflows/evaluate.ts";
import { generatedCases, STRICT } from "../scoring/simulation.ts";

const MARKER = "zqxj";
const cases = generatedCases(60, 2).map((note, i) => ({
  ...note,
  name: `${MARKER}${i}`,
  text: MARKER.repeat(10),
  meta: { patient: `${MARKER}${i}`, ward: `${MARKER} ${"ab"[i % 2]}`, [MARKER]: MARKER },
}));
const maker = { name: `${MARKER}.cmodel`, hash: "ab12", hasSeen: (mention) => mention.length > 1 };
const evaluation = await evaluate(
  {
    gold: { name: `${MARKER}.jsonl`, prefilledBy: maker },
    systems: [maker, { name: maker.name }],
    cases,
  },
  { ...STRICT, by: "ward", merge: [{ from: "body", to: null }] },
);

function filesOf(shown = (name) => name.shown) {
  const names = namesOf(evaluation).map((name) => ({ ...name, shown: shown(name) }));
  const report = reportOf(evaluation, names, new Date(2026, 2, 1, 23, 59));
  return Object.values(REPORT_FORMATS).map((write) => write(report));
}

test("a marker in notes, ids, metadata and file names is in no default report", () => {
  expect(JSON.stringify(evaluation)).toContain(MARKER);
  for (const file of filesOf()) {
    expect(file).not.toContain(MARKER);
    for (const part of ["Group 2", "Model B", "ab12", "2026-03-01", "disorder"])
      expect(file).toContain(part);
  }
});

test("every name is listed for approval, and a renamed one is gone", () => {
  const files = filesOf(({ kind, shown }) => (kind === "layer" ? shown : `n${btoa(shown)}`));
  for (const file of files) expect(file).not.toMatch(/disorder|drug|"body|body ignored|ward/);
  expect(() => filesOf(() => "same")).toThrow("a name of its own");
});

test("names stay text in a page and in a spreadsheet", () => {
  const name = '=1+1,"<b>';
  const [html, csv] = filesOf(({ shown }) => (shown === "drug" ? name : shown));
  expect(html).not.toContain(name);
  const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
  const row = rows.find((each) => each.name === `'${name}`);
  const { f1, gold, intervals } = evaluation.systems[0].modes[0].categories[1];
  expect([row.f1, row.f1_low, row.gold].map(Number)).toEqual(
    [f1, intervals.f1[0], gold].map((value) => expect.closeTo(value, 5)),
  );
});

test("seen and unseen mentions of too few patients are withheld", async () => {
  const trial = { gold: { name: "" }, systems: [maker], cases: cases.slice(0, 9) };
  const small = await evaluate(trial, STRICT);
  const noveltyOf = (each) => reportOf(each, namesOf(each), new Date()).models[0].novelty;
  expect(noveltyOf(small)).toBeUndefined();
  const { seen, unseen } = noveltyOf(evaluation);
  expect(seen.gold + unseen.gold).toBe(evaluation.systems[0].modes[0].total.gold);
});
