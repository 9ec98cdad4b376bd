import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { LIMITS } from "../../main/formats/limits.ts";
import { readNotes } from "../../main/formats/read.ts";
import { writeNotes } from "../../main/formats/write.ts";
import { UserError } from "../../main/text/user-error.ts";
import { fileWith, folderWith, notesAt } from "./files.ts";

const zip = (files, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries<string | Uint8Array>(files).map(([name, content]) => [
          name,
          typeof content === "string" ? strToU8(content) : content,
        ]),
      ),
      { level },
    ),
  );
const LONG = Array.from({ length: 4000 }, (_, i) => `{"text": "Feber, dag ${i}."}\n`).join("");

test("a zip gives the notes of the folder that was packed", async () => {
  const files = {
    "10.txt": "c",
    "2.txt": "å",
    "sub/é.csv": "text\nFeber\n",
    "long.jsonl": LONG,
    "x.png": "-",
  };
  const packed = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`ward/${name}`, text]),
  );
  const path = fileWith("ward.zip", zip({ ...packed, "__MACOSX/ward/._2.txt": "-" }));
  expect(await notesAt(path)).toEqual(await notesAt(folderWith(files)));
});

test("gzip gives the notes of the file that was packed, in a zip and around one too", async () => {
  const plain = await notesAt(fileWith("a.jsonl", LONG));
  expect(await notesAt(fileWith("a.jsonl.gz", gzipSync(LONG, { level: 0 })))).toEqual(plain);
  expect(
    await notesAt(fileWith("b.zip.gz", gzipSync(zip({ "a.jsonl.gz": gzipSync(LONG) })))),
  ).toEqual(plain);
  const path = join(folderWith(), "out.jsonl.gz");
  await writeNotes(path, plain, "jsonl");
  expect(await notesAt(path)).toEqual(plain);
});

test("a bomb is refused before its first note", async () => {
  const lines = Buffer.alloc(LIMITS.freelyUnpackedBytes + 1, "a\n");
  const packed = zip({ "a.txt": lines });
  const half = zip({ "a.txt": lines.subarray(0, 12_000_000) });
  for (const [name, bytes] of [
    ["a.txt.gz", gzipSync(lines)],
    ["a.zip", packed],
    ["a.xlsx", packed],
    ["a.zip", zip({ "b.zip": packed })],
  ] as const) {
    await expect(readNotes([fileWith(name, bytes)], { lines: true }).next()).rejects.toThrow(
      "times its size",
    );
  }
  await expect(notesAt(fileWith("a.zip", zip({ "1.zip": half, "2.zip": half })))).rejects.toThrow(
    "times its size",
  );
});

test("zips too deep within each other are refused", async () => {
  let bytes = zip({ "a.txt": "Feber" });
  for (let depth = 1; depth < LIMITS.archiveNesting; depth++) bytes = zip({ "a.zip": bytes });
  expect(await notesAt(fileWith("a.zip", bytes))).toHaveLength(1);
  await expect(notesAt(fileWith("a.zip", zip({ "a.zip": bytes })))).rejects.toMatchObject({
    code: "too-large",
  });
});

test("an entry that is larger than it says, or has a password, is refused", async () => {
  const directory = (bytes) => bytes.lastIndexOf("PK\x01\x02");
  const [lying, locked] = [zip({ "a.jsonl": LONG }), zip({ "a.txt": "Feber" })];
  lying.writeUInt32LE(70_000, directory(lying) + 24);
  locked[directory(locked) + 8] |= 1;
  await expect(notesAt(fileWith("a.zip", lying))).rejects.toThrow(
    "a.zip/a.jsonl: The packed file is damaged",
  );
  await expect(notesAt(fileWith("a.zip", locked))).rejects.toThrow("password");
});

test.each([
  ["a.zip", zip({ "a.txt": "Feber och hosta." }, 0)],
  ["a.zip", zip({ "a.txt": "Feber och hosta." })],
  ["a.txt.gz", gzipSync("Feber och hosta.")],
])("a spoilt %s gives the right text or a clear error", async (name, bytes) => {
  const path = join(folderWith(), name);
  const property = fc.asyncProperty(
    fc.nat(bytes.length - 1),
    fc.nat(255),
    fc.boolean(),
    async (at, value, cut) => {
      writeFileSync(path, cut ? bytes.subarray(0, at) : bytes.with(at, value));
      const result = await notesAt(path).catch((error) => error);
      if (!(result instanceof UserError))
        expect(result.map(({ text }) => text).join("") || "Feber och hosta.").toBe(
          "Feber och hosta.",
        );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
