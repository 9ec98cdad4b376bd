import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { createProject, openProject } from "../../main/store/connection.ts";
import { beginItem, listItems, publishItem } from "../../main/store/items.ts";
import { VERSION } from "../../main/store/migrations.ts";
import { scratch } from "../api/scratch.ts";

const file = scratch();
const PASSPHRASE = "it's Ångström";
let whole: Buffer;

beforeAll(() => {
  const db = createProject(file("whole"), PASSPHRASE);
  publishItem(db, "termList", beginItem(db, "termList"), "MARKER", {});
  // As a killed process leaves it: the last change is only in the log.
  for (const suffix of ["", "-wal"]) copyFileSync(file(`whole${suffix}`), file(`killed${suffix}`));
  db.close();
  whole = readFileSync(file("whole"));
});

function expectRefused(path, passphrase, code) {
  const before = readFileSync(path);
  expect(() => openProject(path, passphrase)).toThrow(expect.objectContaining({ code }));
  expect(readFileSync(path).equals(before)).toBe(true);
}

function namesIn(path, passphrase = PASSPHRASE) {
  const db = openProject(path, passphrase);
  const names = listItems(db, "termList").map(({ name }) => name);
  db.close();
  return names;
}

const flipped = (at) => whole.map((byte, i) => (i === at ? byte ^ 1 : byte));

test("neither a project nor its log holds plain text", () => {
  for (const name of readdirSync(file()))
    expect(readFileSync(file(name)).includes("MARKER")).toBe(false);
});

test("a passphrase opens the project however its letters are composed", () => {
  expect(namesIn(file("whole"), PASSPHRASE.normalize("NFD"))).toEqual(["MARKER"]);
});

test("a wrong passphrase after a crash loses nothing", () => {
  expectRefused(file("killed"), "wrong", "wrong-passphrase");
  expect(namesIn(file("killed"))).toEqual(["MARKER"]);
});

test.each([
  ["an empty file", () => ""],
  ["another kind of file", () => "Not a project.\n".repeat(1000)],
  ["a file cut short", () => whole.subarray(0, 3 * 4096)],
  ["a flipped bit in the first page", () => flipped(200)],
  ["a flipped bit in the last page", () => flipped(whole.length - 200)],
])("%s is damaged, and stays as it is", (name, content) => {
  expectRefused(file(name, content()), PASSPHRASE, "damaged-project");
});

test("a project that is open, or of a newer version, is refused", () => {
  const db = openProject(file("newer", whole), PASSPHRASE);
  expect(() => openProject(file("newer"), PASSPHRASE)).toThrow(
    expect.objectContaining({ code: "project-in-use" }),
  );
  db.pragma(`user_version = ${VERSION + 1}`);
  db.close();
  expectRefused(file("newer"), PASSPHRASE, "newer-project");
});

test("creating never replaces a file", () => {
  expect(() => createProject(file("mine", "mine"), "x")).toThrow(
    expect.objectContaining({ code: "file-exists" }),
  );
  expect(readFileSync(file("mine"), "utf8")).toBe("mine");
});
