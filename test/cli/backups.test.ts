import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { root } from "../../scripts/run.ts";
import { scratch } from "../api/scratch.ts";

const file = scratch();

function project(line: string, variables = {}) {
  const env = {
    ...process.env,
    CHARTMARK_PASSPHRASE: "old",
    CHARTMARK_ANNOTATOR: " Reader ",
    ...variables,
  };
  const args = [`${root}/main/cli/main.ts`, "project", ...line.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: file(),
    env,
    encoding: "utf8",
  });
  return `${status} ${stderr}`;
}

test("a project is backed up, restored and given a new passphrase, under the person's name", async () => {
  const api = startApi();
  await api.call("project.create", { path: file("a"), passphrase: "old", annotator: "Maker" });
  await api.call("project.lock", {});
  expect(project("backup a --out a.cbackup")).toMatch(/^0 /);
  expect(project("restore a a.cbackup")).toMatch(/^1 .*already exists. Choose another name.\n$/);
  expect(project("restore b a.cbackup")).toMatch(/^0 /);
  expect(project("passphrase b", { CHARTMARK_NEW_PASSPHRASE: "new" })).toMatch(/^0 /);

  await api.call("project.open", { path: file("b"), passphrase: "new", annotator: "Maker" });
  const { items } = await api.call("audit.list", { annotator: "Reader" }).finally(api.close);
  expect(items.map(({ action, thing }) => `${action} ${thing}`).toReversed()).toEqual([
    "unlocked project",
    "imported backup",
    "unlocked project",
    "changed passphrase",
  ]);
});
