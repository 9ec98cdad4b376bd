import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { createProject, emptyLog, withFileAtRest } from "../../main/store/connection.ts";
import { goldNotes, jsonl, scratch } from "./scratch.ts";

const file = scratch();
const passphrase = "correct horse";
const codeOf = (call) =>
  call.then(
    () => "done",
    ({ code }) => code,
  );
const named = (start) =>
  readdirSync(file())
    .filter((name) => name.startsWith(start))
    .sort();

async function project(name) {
  const api = startApi();
  onTestFinished(api.close);
  const path = file(name);
  await api.call("project.create", { path, passphrase });
  await api.call("sources.import", { paths: [file("notes.jsonl", jsonl(goldNotes("n", 20)))] });
  const jobBegun = () =>
    new Promise((resolve) => api.subscribe((event) => event.type === "job" && resolve(event.job)));
  return { ...api, path, jobBegun };
}

test("the file stays as it was while it is copied, however much is written", async () => {
  const path = file("rest.chartmark");
  const db = createProject(path, passphrase);
  db.exec("CREATE TABLE filler (bytes BLOB)");
  const changed = () => statSync(path, { bigint: true }).mtimeNs;
  await withFileAtRest(db, async () => {
    const before = changed();
    db.exec("INSERT INTO filler VALUES (zeroblob(6000000))");
    emptyLog(db);
    expect(changed()).toBe(before);
  });
  expect(statSync(path).size).toBeGreaterThan(6e6);
  expect(statSync(`${path}-wal`).size).toBe(0);
  db.close();
});

test("a backup is encrypted, and restores to a new project only if it is whole", async () => {
  const { call, path } = await project("ward.chartmark");
  const backup = file("ward.cbackup");
  const backedUp = call("project.backUp", { path: backup });
  // Work goes on, and the backup is of the moment when it began.
  await vi.waitFor(() => expect(named("ward.cbackup")).not.toEqual([]), 60_000);
  await call("layers.create", { name: "Later" });
  await backedUp;
  const bytes = readFileSync(backup);
  expect([bytes.includes("fever"), bytes.includes("SQLite")]).toEqual([false, false]);
  expect(await codeOf(call("project.backUp", { path: backup }))).toBe("file-exists");
  expect(await codeOf(call("project.backUp", { path, overwrite: true }))).toBe("file-is-project");
  const other = startApi();
  const second = other.call("project.open", { path, passphrase });
  expect(await codeOf(second).finally(other.close)).toBe("project-in-use");
  expect((await call("audit.list", {})).items[0]).toMatchObject({ thing: "backup" });

  const restore = (changes) =>
    codeOf(
      call("project.restore", {
        backupPath: backup,
        path: file("new.chartmark"),
        passphrase,
        ...changes,
      }),
    );
  expect(await restore({ path })).toBe("file-exists");
  expect(await restore({ passphrase: "wrong horse" })).toBe("wrong-passphrase");
  const cut = file("cut.cbackup", bytes.subarray(0, -4096));
  expect(await restore({ backupPath: cut })).toBe("damaged-project");
  bytes[bytes.length - 2000] ^= 1;
  expect(await restore({ backupPath: file("flipped.cbackup", bytes) })).toBe("damaged-project");
  file("left.chartmark-wal", "the log of a project that was deleted");
  expect(await restore({ path: file("left.chartmark") })).toBe("log-beside");
  expect(named("new")).toEqual([]);

  expect(await restore({})).toBe("done");
  expect(await call("project.current", {})).toMatchObject({ name: "new" });
  expect(await call("sources.list", {})).toMatchObject([{ notes: 20 }]);
  expect(await call("layers.list", {})).toHaveLength(1);
});

test("a new passphrase replaces the old, and no edit slips between the two files", async () => {
  const { call, path, jobBegun } = await project("key.chartmark");
  const next = "rätt häst 马";
  const change = (from) => call("project.changePassphrase", { passphrase: from, next });
  expect(await codeOf(change("wrong horse"))).toBe("wrong-passphrase");

  const cancelled = codeOf(change(passphrase));
  await call("jobs.cancel", { id: (await jobBegun()).id });
  expect(await cancelled).toBe("cancelled");
  await call("layers.create", { name: "Before" });

  chmodSync(path, 0o660);
  const { mode } = statSync(path);
  const changed = change(passphrase);
  await jobBegun();
  expect(await codeOf(call("layers.create", { name: "During" }))).toBe("changing-passphrase");
  expect(await codeOf(call("sources.import", { paths: [path] }))).toBe("changing-passphrase");
  expect(await call("sources.list", {})).toHaveLength(1);
  await changed;
  await call("layers.create", { name: "After" });
  await call("project.lock", {});
  expect(named("key")).toEqual(["key.chartmark"]);
  expect(statSync(path).mode).toBe(mode);

  expect(await codeOf(call("project.open", { path, passphrase }))).toBe("wrong-passphrase");
  await call("project.open", { path, passphrase: next.normalize("NFD") });
  const layers = await call("layers.list", {});
  expect(layers.slice(1).map(({ name }) => name)).toEqual(["Before", "After"]);
  const { items } = await call("audit.list", { action: "changed" });
  expect(items).toMatchObject([{ thing: "passphrase" }]);
});
