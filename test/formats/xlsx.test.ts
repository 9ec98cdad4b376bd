import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { crc32 } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { workbookBytes } from "../../main/formats/tables/workbook-writer.ts";
import { writeNotes } from "../../main/formats/write.ts";
import { UserError } from "../../main/text/user-error.ts";
import { awkwardNotes, marked } from "../text/marked.ts";
import { fileWith, folderWith, notesAt } from "./files.ts";

/** The parts of a workbook as Excel lays them out. Style 1 is a date, and style 2 is 0000. */
function parts(sheets: Record<string, string>, strings: string[] = [], properties = "") {
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const listed = names.map(
    (name, i) => `<sheet name="${name}" r:id="s${i}"${name === "Old" ? ' state="hidden"' : ""}/>`,
  );
  return {
    "xl/workbook.xml": `<workbook>${properties}<sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => link(`s${i}`, "worksheet", `/xl/${i}.xml`)).join("")}${link("a", "styles", "styles.xml")}${link("b", "sharedStrings", "strings.xml")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    "xl/strings.xml": `<sst>${strings.map((each) => `<si>${each}</si>`).join("")}</sst>`,
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/${i}.xml`,
        `<x:worksheet><x:sheetData>${sheets[name]}</x:sheetData></x:worksheet>`,
      ]),
    ),
  };
}
const zipped = (files) =>
  zipSync(
    Object.fromEntries(Object.entries<string>(files).map(([name, text]) => [name, strToU8(text)])),
  );
const read = (files, options?) => notesAt(fileWith("a.xlsx", zipped(files)), options);
const row = (...cells) =>
  `<row>${cells.map((cell) => (cell[0] === "<" ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join("")}</row>`;

const RICH = "<r><t>Hög </t></r><r><t>feber_x000D_\n&amp; hosta</t></r><rPh><t>no</t></rPh>";
const SHEET =
  row("Ward 3") +
  row("patient", "date", "empty", "text", "temp") +
  row(
    '<c s="2"><v>7</v></c>',
    '<c s="1"><v>45368.5</v></c>',
    '<c r="D3" t="s"><v>0</v></c>',
    "<c><f>1+1</f><v>38.700000000000003</v></c>",
  );

test("cells are read as Excel shows them", async () => {
  expect(await read(parts({ Notes: SHEET }, [RICH]))).toEqual([
    {
      id: "a.xlsx:1",
      text: "Hög feber\r\n& hosta",
      meta: { patient: "0007", date: "2024-03-17T12:00:00", temp: "38.7" },
    },
  ]);
  const [{ meta }] = await read(parts({ Notes: SHEET }, [RICH], '<workbookPr date1904="1"/>'));
  expect(meta!.date).toBe("2028-03-18T12:00:00");
});

test("the sheets that hold the notes are read, unless one is named", async () => {
  const table = (id) => row("id", "text") + row(id, "Feber");
  const book = parts({
    About: row("This file holds the notes of ward three."),
    May: table("1"),
    June: table("2"),
    Old: table("3"),
  });
  const places: string[] = [];
  const notes = await read(book, { warn: (finding) => places.push(...finding.places) });
  expect(notes.map(({ id }) => id)).toEqual(["1", "2"]);
  expect(places.map((place) => place.split(", ")[1])).toEqual(["About", "Old"]);
  expect(await read(book, { sheet: "old" })).toEqual([{ id: "3", text: "Feber" }]);
  await expect(read(book, { sheet: "July" })).rejects.toThrow("About, May, June, Old");
});

test("long shared strings are found in any order", async () => {
  const texts = Array.from({ length: 1500 }, (_, i) => `发热 ${i} `.repeat(150));
  const order = texts.map((_, i) => (i * 611) % texts.length);
  const sheet = row("text") + order.map((i) => row(`<c t="s"><v>${i}</v></c>`)).join("");
  const notes = await read(
    parts(
      { Notes: sheet },
      texts.map((text) => `<t>${text}</t>`),
    ),
  );
  expect(notes.every(({ text }, i) => text === texts[order[i]]) && notes.length).toBe(1500);
});

test("entities, deep nesting and other kinds of file are refused", async () => {
  const book = parts({ Notes: SHEET }, [RICH]);
  const laughs =
    '<!DOCTYPE s [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><sst><si><t>&b;</t></si></sst>';
  await expect(read({ ...book, "xl/strings.xml": laughs })).rejects.toThrow("entities");
  await expect(read({ ...book, "xl/strings.xml": "<a>".repeat(300) })).rejects.toMatchObject({
    code: "too-large",
  });
  await expect(notesAt(fileWith("a.xlsx", "id,text"))).rejects.toThrow("not an XLSX workbook");
});

test("a workbook with any part spoilt ends in notes or in a clear error", async () => {
  const book = parts({ Notes: SHEET, More: SHEET }, [RICH]);
  const path = join(folderWith(), "a.xlsx");
  const junk = fc.constantFrom(
    "",
    "<",
    '"',
    "9",
    "99999999999",
    "-1",
    "e400",
    "ZZZZ",
    "&#0;",
    "</row>",
    "<c/>",
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(book)),
    fc.nat(10_000),
    fc.nat(12),
    junk,
    async (name, seed, length, put) => {
      const at = seed % book[name].length;
      writeFileSync(
        path,
        zipped({ ...book, [name]: book[name].slice(0, at) + put + book[name].slice(at + length) }),
      );
      await notesAt(path).catch((error) => expect(error).toBeInstanceOf(UserError));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any text that is written to a cell reads back exactly", async () => {
  const property = fc.asyncProperty(fc.array(awkwardNotes), async (notes) => {
    const texts = [...notes.map(({ text }) => text), "=1+1 _x000D_ <&> \u0001"];
    async function* rows() {
      yield [["text"], ...texts.map((text) => [text])];
    }
    const bytes = Buffer.concat(await Array.fromAsync(workbookBytes("Notes", rows())));
    expect((await notesAt(fileWith("a.xlsx", bytes))).map(({ text }) => text)).toEqual(texts);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a mention that looks like a formula is written as text", async () => {
  const path = join(folderWith(), "a.xlsx");
  await writeNotes(path, [marked("[=1+1](X)")], "xlsx");
  const sheet = strFromU8(unzipSync(readFileSync(path))["xl/worksheets/sheet1.xml"]);
  expect(sheet).toContain('<c s="1" t="inlineStr"><is><t xml:space="preserve">=1+1</t>');
  expect(sheet).not.toContain("<f");
});

test("a workbook of many packed blocks is whole, with zlib's checksums", async () => {
  const texts = Array.from({ length: 400 }, (_, i) => `${i} ${`发热${i}å `.repeat(1000)}slut`);
  async function* rows() {
    yield [["text", "ward"], ...texts.map((text, i) => [text, i >> 2])];
  }
  const bytes = Buffer.concat(await Array.fromAsync(workbookBytes("Notes", rows())));
  const notes = await notesAt(fileWith("a.xlsx", bytes));
  expect(notes.map(({ text, meta }) => [text, meta!.ward].join())).toEqual(
    texts.map((text, i) => [text, i >> 2].join()),
  );
  const sheet = unzipSync(bytes)["xl/worksheets/sheet1.xml"];
  expect(sheet.length).toBeGreaterThan(4_000_000);
  expect(bytes.readUInt32LE(bytes.lastIndexOf("xl/worksheets/sheet1.xml") - 30)).toBe(crc32(sheet));
});
