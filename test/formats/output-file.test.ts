import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fileNamer } from "../../main/formats/file-names.ts";
import { writeWhole } from "../../main/formats/output-file.ts";
import { writeWholeFolder } from "../../main/formats/output-folder.ts";
import { fileWith, folderWith } from "./files.ts";

test("a file is replaced only when asked", async () => {
  const path = fileWith("a", "old");
  await expect(writeWhole(path, ["new"])).rejects.toMatchObject({ code: "file-exists" });
  expect(readFileSync(path, "utf8")).toBe("old");
  await writeWhole(path, ["n", "ew"], { overwrite: true });
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("a failure half way leaves the old file and nothing else", async () => {
  const path = fileWith("a", "old");
  function* failing() {
    yield "x".repeat(1_000_000);
    throw new Error("half way");
  }
  await expect(writeWhole(path, failing(), { overwrite: true })).rejects.toThrow("half way");
  expect([readdirSync(dirname(path)), readFileSync(path, "utf8")]).toEqual([["a"], "old"]);
});

test("a file that appears meanwhile is not replaced", async () => {
  const path = join(folderWith(), "a");
  function* racing() {
    writeFileSync(path, "theirs");
    yield "ours";
  }
  await expect(writeWhole(path, racing())).rejects.toMatchObject({ code: "file-exists" });
  expect(readFileSync(path, "utf8")).toBe("theirs");
});

const isOwn = (name) => name.endsWith(".txt");

async function* filesOf(names: string[], fails = false) {
  for (const name of names) yield { name, content: name };
  if (fails) throw new Error("stopped");
}

test("a folder appears whole or not at all", async () => {
  const parent = folderWith();
  await expect(
    writeWholeFolder(join(parent, "out"), filesOf(["a.txt"], true), { isOwn }),
  ).rejects.toThrow("stopped");
  expect(readdirSync(parent)).toEqual([]);
  await writeWholeFolder(
    join(parent, "out"),
    filesOf(["train/a.txt", "train/b.txt", "test/c.txt"]),
    { isOwn },
  );
  expect(readdirSync(parent, { recursive: true })).toHaveLength(6);
});

test("a folder replaces an earlier export when asked to, and never other files", async () => {
  const parent = folderWith({ "out/old.txt": "", "out/x.conf": "", "own/notes.txt": "" });
  const write = (name, overwrite) =>
    writeWholeFolder(join(parent, name), filesOf(["a.txt", "x.conf"]), { overwrite, isOwn });
  await expect(write("out", false)).rejects.toMatchObject({ code: "file-exists" });
  await expect(write("own", true)).rejects.toThrow("more than an earlier export");
  await write("out", true);
  expect(
    readdirSync(parent, { recursive: true })
      .map((name) => basename(String(name)))
      .sort(),
  ).toEqual(["a.txt", "notes.txt", "out", "own", "x.conf"]);
});

test("ids give file names that are safe and distinct on every system", () => {
  expect(["../a", "A", "a", "a-2", "con", "", "b."].map(fileNamer())).toEqual([
    "_._a",
    "A",
    "a-2",
    "a-2-2",
    "_con",
    "note",
    "b_",
  ]);
});

test("a writer that is killed with its whole process group leaves no draft", async ({ skip }) => {
  if (process.platform === "win32") skip();
  const folder = folderWith();
  const from = (file) => JSON.stringify(new URL(`../../main/${file}.ts`, import.meta.url).href);
  const script = `import { leavingNoDraft } from ${from("workflows/drafts")};
    import { writeWhole } from ${from("formats/output-file")};
    async function* endless() { yield "x".repeat(1e6); await new Promise((done) => setTimeout(done, 1e5)); }
    await leavingNoDraft("out", () => writeWhole("out", endless()));`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
    cwd: folder,
    detached: true,
  });
  await expect.poll(() => readdirSync(folder), { timeout: 20_000 }).toHaveLength(1);
  process.kill(-child.pid!, "SIGKILL");
  await expect.poll(() => readdirSync(folder), { timeout: 20_000 }).toEqual([]);
});
