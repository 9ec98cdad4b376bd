import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../main/formats/limits.ts";
import { inspect } from "../../main/formats/read.ts";
import { FORMAT_NAMES } from "../../main/formats/table.ts";
import { UserError } from "../../main/text/user-error.ts";
import { markup } from "../text/marked.ts";
import { fileWith, folderWith, notesAt } from "./files.ts";

test("a text file is one note, exactly as given, unless each line is", async () => {
  const path = fileWith("a.txt", "\ufeffAlvedon (25 mg)\r\n\r\n två\rtre");
  expect(await notesAt(path)).toEqual([{ id: "a.txt", text: "Alvedon (25 mg)\r\n\r\n två\rtre" }]);
  expect(await notesAt(path, { lines: true })).toEqual([
    { id: "a.txt:1", text: "Alvedon (25 mg)" },
    { id: "a.txt:3", text: " två" },
    { id: "a.txt:4", text: "tre" },
  ]);
});

test("line ends and characters that straddle two chunks are read whole", async () => {
  const lines = ["x".repeat(65_535), `${"y".repeat(65_533)}😀`, "z"];
  const notes = await notesAt(fileWith("a.txt", lines.join("\r\n")), { lines: true });
  expect(notes).toEqual(lines.map((text, i) => ({ id: `a.txt:${i + 1}`, text })));
});

test("a folder is read in natural order, and what is left out is reported", async () => {
  const folder = folderWith({
    "10.txt": "c",
    "2.TXT": "b",
    "1/x.txt": "a",
    "3.txt": " ",
    ".hidden": "-",
    "scan.png": "-",
  });
  if (process.platform !== "win32") symlinkSync(folder, join(folder, "loop"));
  const codes: string[] = [];
  const notes = await notesAt(folder, { warn: ({ code }) => codes.push(code) });
  expect(notes.map(({ id }) => id)).toEqual(["1/x.txt", "2.TXT", "10.txt"]);
  expect(codes).toEqual(["no-notes", "skipped-files"]);
});

test("standard input is recognised by its content", () => {
  const module = new URL("../../main/formats/read.ts", import.meta.url).href;
  const script = `for await (const note of (await import("${module}")).readNotes(["-"])) console.log(note.id, note.text)`;
  const options = { input: '{"text": "feber"}\n', encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toBe(
    "stdin:1 feber\n",
  );
});

test("bytes that do not decode are refused, until their encoding is named", async () => {
  const path = fileWith("a.txt", Buffer.from("rad ett\nf\xe5tt \x96 \x80", "latin1"));
  await expect(notesAt(path)).rejects.toThrow(/a\.txt, line 2: This is not UTF-8.*--encoding/);
  expect((await notesAt(path, { encoding: "windows-1252" }))[0].text).toBe("rad ett\nfått – €");
  await expect(notesAt(path, { encoding: "klingon" })).rejects.toThrow("no encoding");
  const marked = fileWith("c.txt", "\ufeffå");
  await expect(notesAt(marked, { encoding: "windows-1252" })).rejects.toThrow("marked as UTF-8");
  const wide = fileWith("b.txt", Buffer.from("feber", "utf16le"));
  await expect(notesAt(wide)).rejects.toMatchObject({ code: "bad-encoding" });
  expect((await notesAt(wide, { encoding: "utf-16" }))[0].text).toBe("feber");
});

test("missing, foreign and oversized input each get their own error", async () => {
  await expect(notesAt(join(folderWith(), "no.txt"))).rejects.toMatchObject({ code: "not-found" });
  await expect(notesAt(folderWith())).rejects.toMatchObject({ code: "no-files" });
  await expect(notesAt(fileWith("a.ods", "id,text"))).rejects.toMatchObject({
    code: "unknown-format",
  });
  const huge = fileWith("a.txt", "x".repeat(LIMITS.noteCharacters + 1));
  await expect(notesAt(huge)).rejects.toMatchObject({ code: "too-large" });
  await expect(notesAt(huge, { lines: true })).rejects.toMatchObject({ code: "too-large" });
});

test.each([
  ["a.txt", "Alvedon (25 mg) vid behov.", { format: "text", seemsBracketed: false }],
  ["a.txt", "Hepatit B\nBlodgrupp O\nVitamin E\nProv S-kalium", { format: "text" }],
  ["a.txt", "( Feber ) i { kroppen } .", { format: "text", seemsBracketed: true }],
  ["a.txt", "Har O\nfeber B-X\n", { format: "conll", needsUnit: true }],
  ["a.tsv", "-DOCSTART-\tO\n\nHar\tO\n", { format: "conll", needsUnit: false }],
  ["a.txt", "EU NNP B-NP B-ORG\nsa VBZ B-VP O\n", { format: "conll" }],
  ["a.txt", "Har O O\nfeber B-X I-X\n", { format: "conlleval" }],
  ["a.csv", "Har,O\nfeber,B-X\n", { format: "conll" }],
  ["a.tsv", "nr\tanamnes\n1\tOnt i halsen\n", { format: "tsv" }],
  ["a.tsv", `text\tblood\n${"Ont i halsen\tO\n".repeat(6)}`, { format: "tsv" }],
  ["a.txt", "id;text\n1;Ont i halsen\n", { format: "csv" }],
  ["a.txt", "Note, date and more are missing.", { format: "text" }],
  ["a", '{"text": "x"}', { format: "jsonl" }],
])("inspecting %s holding %j", async (name, content, expected) => {
  expect(await inspect(fileWith(name, content))).toMatchObject(expected);
});

test.each([
  [
    "( Hög feber ) i { kroppen } , ta [ Ipren ] (200 mg) .",
    "[Hög feber](disorder) i [kroppen](body), ta [Ipren](drug) (200 mg) .",
  ],
  [
    "tt) om (feber)[12] (se {lever}) och [järn} , (2)",
    "tt) om [feber](disorder)[12] (se [lever](body)) och [järn} , (2)",
  ],
])("bracket markup: %s", async (line, expected) => {
  const path = fileWith("a.txt", `${line}\r\n\r\n`);
  expect((await notesAt(path, { gold: true })).map(markup)).toEqual([expected]);
  expect((await notesAt(path, { from: "brackets" })).map(markup)).toEqual([expected]);
});

test("plain notes in a folder of gold are not taken for markup", async () => {
  const notes = await notesAt(folderWith({ "a.txt": "Ipren (200 mg)" }), { gold: true });
  expect(notes).toEqual([{ id: "a.txt", text: "Ipren (200 mg)" }]);
});

test("a treebank gives its text and base noun phrases", async () => {
  const words = [
    "1 Min PRON 3 nmod:poss",
    "2 gamla ADJ 3 amod",
    "3 mor NOUN 4 nsubj",
    "4 går VERB 0 root",
    "4.1 går VERB _ _",
    "5-6 zum _ _ _",
    "5 zu ADP 7 case",
    "6 dem X 4 dep",
    "7 Sankt PROPN 4 obl",
    "8 Göran PROPN 7 flat:name SpaceAfter=No",
    "9 . PUNCT 4 punct",
  ].map((word) => {
    const [id, form, pos, head, relation, misc = "_"] = word.split(" ");
    return [id, form, "_", pos, "_", "_", head, relation, "_", misc].join("\t");
  });
  const [note] = await notesAt(fileWith("a.conllu", `# sent_id = s1\n${words.join("\n")}\n`));
  expect([note.id, markup(note)]).toEqual(["s1", "[Min gamla mor](NP) går zum [Sankt Göran](NP)."]);
});

test("one bad file among many is named, and can be left out whole", async () => {
  const good = '{"text": "a"}\n';
  const long = `${JSON.stringify({ text: "x".repeat(1_500_000) })}\n`.repeat(3);
  const folder = folderWith({
    "1.jsonl": good,
    "2.jsonl": `${good}{broken\n`,
    "3.txt": Buffer.from([0xe5]),
    "4.jsonl": long,
    "5.jsonl": `${long}{broken\n`,
    "6.zip": "no zip",
  });
  await expect(notesAt(folder)).rejects.toThrow(/2\.jsonl, line 2: .*--skip-bad/);
  const bad: string[] = [];
  const notes = await notesAt(folder, {
    onBadFile: ({ message }) => bad.push(message.slice(folder.length + 1).split(":")[0]),
  });
  expect(notes.map(({ id }) => id)).toEqual(["1.jsonl:1", "4.jsonl:1", "4.jsonl:2", "4.jsonl:3"]);
  expect(bad).toEqual(["2.jsonl, line 2", "3.txt, line 1", "5.jsonl, line 4", "6.zip"]);
});

test("any text ends in notes or in a clear error", async () => {
  const path = join(folderWith(), "a.txt");
  const pieces = [
    " ",
    "\t",
    "\n",
    "\n",
    "O",
    "B-x",
    "#",
    "1",
    "-DOCSTART-",
    "(a)",
    ",",
    ";",
    '"',
    "token,tag\n",
    "id,text,date\n",
    "01/02/03",
    "{",
    "%FF",
    '{"text":"ab","label":[',
    "[0,1,",
    '"x"',
    "null",
    "]",
    "]}",
    "1\ta\t_\tNOUN\t_\t_\t1\tdet\t_\t_",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: "max" });
  const property = fc.asyncProperty(
    texts,
    fc.constantFrom(undefined, ...FORMAT_NAMES),
    async (parts, from) => {
      writeFileSync(path, parts.join(""));
      const result = await notesAt(path, { from }).catch((error) => error);
      expect(Array.isArray(result) || result instanceof UserError).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
