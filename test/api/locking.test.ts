import { expect, onTestFinished, test, vi } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { goldNotes, jsonl, scratch } from "./scratch.ts";

const file = scratch();
const passphrase = "correct horse";

function started() {
  const api = startApi();
  onTestFinished(api.close);
  const events = [];
  api.subscribe((event) => events.push(event));
  const seen = (type) =>
    vi.waitFor(() => expect(events.map((each) => each.type)).toContain(type), 60_000);
  return { ...api, events, seen };
}

test("a job goes on while the project is locked, and nothing is told of it until unlocking", async () => {
  const { call, events, seen } = started();
  const path = file("ward.chartmark");
  await call("project.create", { path, passphrase, annotator: "First" });
  const good = file("Andersson.jsonl", jsonl(goldNotes("n", 50)));
  const bad = file("Berg.jsonl", '{"text": ');
  const imports = [good, bad].map((each) =>
    call("sources.import", { paths: [each] }).catch((error) => error),
  );
  await call("project.lock", {});
  events.splice(
    0,
    events.findIndex(({ type }) => type === "locked"),
  );

  expect(await call("project.locked", {})).toEqual({ path, working: true });
  expect(await call("project.current", {})).toBeUndefined();
  expect(await call("jobs.list", {})).toEqual([]);
  for (const name of ["notes.list", "sources.list", "jobs.missed"] as const) {
    await expect(call(name, {})).rejects.toMatchObject({ code: "no-project" });
  }
  await expect(call("project.open", { path, passphrase: "wrong horse" })).rejects.toMatchObject({
    code: "wrong-passphrase",
  });
  expect(await Promise.all(imports)).toMatchObject([{ code: "locked" }, { code: "locked" }]);
  await seen("released");
  expect(events).toEqual([{ type: "locked", path }, { type: "released" }]);

  const other = started();
  await other.call("project.open", { path, passphrase, annotator: "Second" });
  await other.close();

  await call("project.open", { path, passphrase, annotator: "Third" });
  expect(await call("sources.list", {})).toMatchObject([{ notes: 50 }]);
  expect(await call("jobs.missed", {})).toMatchObject([{ state: "done" }, { state: "failed" }]);
  expect(await call("jobs.missed", {})).toEqual([]);
  const { items } = await call("audit.list", {});
  expect(items.map(({ annotator, action }) => `${annotator} ${action}`).toReversed()).toEqual([
    "First created",
    "First imported",
    "Second unlocked",
    "Third unlocked",
  ]);
});

test("unlocking meets the job that is still running", async () => {
  const { call } = started();
  const path = file("busy.chartmark");
  await call("project.create", { path, passphrase });
  const imported = call("sources.import", { paths: [file("a.jsonl", jsonl(goldNotes("n", 50)))] });
  await call("project.lock", {});
  await call("project.open", { path, passphrase, annotator: "Second" });
  expect(await call("jobs.list", {})).toMatchObject([{ kind: "import" }]);
  expect(await call("project.annotator", {})).toBe("Second");
  expect((await imported).source.notes).toBe(50);
});
