import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { jsonl, scratch } from "../api/scratch.ts";

const MAIN = join(import.meta.dirname, "../../main/cli/main.ts");
const file = scratch();
const secrets = { CHARTMARK_PASSPHRASE: "secret", CHARTMARK_FILE_PASSPHRASE: "other" };
const env = { ...process.env, ...secrets, CHARTMARK_ANNOTATOR: "Tester" };

function run(line: string) {
  const [command, ...rest] = line.split(" ");
  const args = [MAIN, "project", command, "p.chartmark", ...rest];
  const result = spawnSync(process.execPath, args, { cwd: file(), env, encoding: "utf8" });
  expect(result.status, result.stderr).toBe(0);
  return result;
}
const json = (line: string) => JSON.parse(run(`${line} --json`).stdout);

beforeAll(() => {
  const note = (id, text) => ({ id, text, meta: { patient: id }, label: [[4, 9, "sign"]] });
  file(
    "gold.jsonl",
    jsonl([note("a", "Has fever."), note("b", "No  fever."), note("c", "Has cough.")]),
  );
  run("create");
  run("import gold.jsonl");
});

test("a layer is qualified, renamed, counted and searched", () => {
  run("qualify");
  run("rename sign disorder");
  expect(json("entities --limit 1")).toMatchObject({
    total: 2,
    items: [{ mention: "fever", category: "disorder", counts: { affirmed: 1, negated: 1 } }],
  });
  expect(json("search --text FEVER --qualifier affirmed")).toMatchObject({
    total: 1,
    items: [{ name: "a" }],
  });
});

test("a layer that is sent and received agrees with itself, and the log has it all", () => {
  run("send gold --out gold.cmlayer");
  expect(run("erase --patient c").stderr).toContain("Notes erased: 1.");
  expect(run("receive gold.cmlayer").stderr).toContain("Notes new to the project: 1.");
  const [first, second] = json("list").layers;
  expect(json(`agreement ${first.id} ${second.id}`)).toMatchObject({
    notes: 2,
    total: { f1: 1, kappa: 1 },
  });
  expect(run("log").stdout).toMatch(/Tester +imported layer[^]*deleted patient[^]*exported layer/);
});
