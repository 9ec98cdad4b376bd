import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../main/formats/output-file.ts";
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
