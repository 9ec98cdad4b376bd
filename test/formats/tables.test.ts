import { stringify } from "csv-stringify/sync";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../main/formats/limits.ts";
import { encodeNotes } from "../../main/formats/write.ts";
import { awkwardNotes, marked } from "../text/marked.ts";
import { fileWith, folderWith, notesAt } from "./files.ts";

const read = (text, options?) => notesAt(fileWith("a.csv", text), options);
const NOTES = [
  {
    id: "n1",
    text: 'Feber, "hög";\r\nhosta. ',
    meta: { patient: "007", date: "2024-03-17", ward: "A" },
  },
  { id: "n2", text: "Inga besvär.", meta: { patient: "8", date: "2024-03-01" } },
];
const ROWS = [
  ["note_id", "patient_id", "date", "ward", "text"],
  ["n1", "007", "2024-03-17", "A", NOTES[0].text],
  ["n2", "8", "2024-03-01", "", NOTES[1].text],
];
const [HEADER, ...BODY] = ROWS;

test.each([
  ["commas", stringify(ROWS)],
  [
    "semicolons, CRLF and a byte-order mark",
    stringify(ROWS, { delimiter: ";", record_delimiter: "windows", bom: true }),
  ],
  ["tabs", stringify(ROWS, { delimiter: "\t" })],
  ["bars, all quoted", stringify(ROWS, { delimiter: "|", quoted: true })],
  ["a space after each comma", stringify(ROWS, { delimiter: ", ", quoted_match: /,/ })],
  ["Excel's line that names the separator", `sep=;\n${stringify(ROWS, { delimiter: ";" })}`],
  [
    "titles and empty rows",
    `Notes\nExported by ward 3, 2024-04-01,,,\n,,,,\n${stringify([HEADER, [], BODY[0], ["", " "], BODY[1]])}\n\n`,
  ],
  ["other letter case", stringify([["NOTE ID", "Patient-ID", " Date ", "ward", "TEXT"], ...BODY])],
  ["a header twice, and a total", stringify([HEADER, BODY[0], HEADER, BODY[1], ["Total", "2"]])],
  ["empty columns around it", stringify(ROWS.map((row) => ["", ...row, "", ""]))],
  [
    "other dates and NULL",
    stringify(ROWS).replace("2024-03-17", "17/3/2024").replace("2024-03-01,", "1/3/2024,NULL"),
  ],
])("a table with %s gives the same notes", async (_, text) => {
  expect(await read(text)).toEqual(NOTES);
});

test("columns of prose form one note, and any column can be chosen", async () => {
  const table =
    "nr;födelsedag;besök;anamnes;status\n4;1950-01-01;2024-03-17;Ont i halsen sedan i går;Rodnat svalg, i övrigt u.a.\n";
  expect(await read(table)).toEqual([
    {
      id: "a.csv:1",
      text: "anamnes: Ont i halsen sedan i går\nstatus: Rodnat svalg, i övrigt u.a.",
      meta: { nr: "4", födelsedag: "1950-01-01", date: "2024-03-17" },
    },
  ]);
  const [note] = await read(table, { columns: { text: ["STATUS"], patient: "1", date: "" } });
  expect([note.text, note.meta!.patient, note.meta!.date]).toEqual([
    "Rodnat svalg, i övrigt u.a.",
    "4",
    undefined,
  ]);
  await expect(read(table, { columns: { id: "x" } })).rejects.toMatchObject({ code: "no-column" });
});

test("one column keeps its commas, and a table without a header keeps its first row", async () => {
  const texts = async (text, options?) => (await read(text, options)).map((note) => note.text);
  expect(await texts("text\nFeber, hosta\nOnt, trött\n")).toEqual(["Feber, hosta", "Ont, trött"]);
  expect(await texts("1,Feber i dag\n2,Hosta\n")).toEqual(["Feber i dag", "Hosta"]);
  expect(await texts("a,Hög feber\nb,Hosta\n", { header: false })).toEqual(["Hög feber", "Hosta"]);
});

test("all that is left out is counted, with its place", async () => {
  const found: string[] = [];
  await read("Ward 3\nid,text\n1,Feber\n2,\n3, \n", {
    warn: ({ code, count, places }) =>
      found.push(`${code} ${count} ${places.at(-1)!.split("a.csv")[1]}`),
  });
  expect(found).toEqual(["title-rows 1 ", "empty-rows 2 , line 5"]);
});

test.each([
  ['id,text\n1,"a\nb"\n2,secret, more\n', "line 4: The row has more cells"],
  ['id,text\n1,a\n2,"secret\n3,b\n', "line 3: A cell opens with a quotation mark"],
  ['id,text\n1,"secret\n2,"b"\n3,c\n', "line 2: A cell opens with a quotation mark"],
  ["id|text\n--|--\n1|Feber.\nA secret line.\n2|Bra.\n", "line 4: The row seems to go on"],
  ["pnr;text\n1,95001E+11;secret\n", "line 2: A spreadsheet has rounded"],
  ["id,ward\n1,A\n", "No column seems to hold text"],
])("%j is refused", async (text, cause) => {
  const { message } = await read(text).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toContain("secret");
});

test("a cell of many chunks is read whole, and one past the limit is refused", async () => {
  const text = "Feber.\n".repeat(40_000);
  const notes = await read(`id,text\n1,"${text}"\n2,${"x".repeat(200_000)}\n3,Hosta`);
  expect(notes.map((note) => note.text.length)).toEqual([text.length, 200_000, 5]);
  await expect(read(`id,text\n1,"${text.repeat(80)}"`)).rejects.toMatchObject({
    code: "too-large",
  });
});

test("too many columns are refused", async () => {
  await expect(read(`id,text\n1,a${",".repeat(LIMITS.columns)}\n`)).rejects.toMatchObject({
    code: "too-large",
  });
});

test("any text comes out of its cell exactly", async () => {
  const property = fc.asyncProperty(
    fc.array(awkwardNotes, { minLength: 1 }),
    fc.constantFrom(",", ";", "\t"),
    async (notes, delimiter) => {
      const rows = [["id", "text"], ...notes.map(({ id, text }) => [id, text])];
      const table = stringify(rows, { delimiter, quoted_match: /[\r\n]/ });
      expect(await read(table)).toEqual(notes.map(({ id, text }) => ({ id, text })));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

const written = async (notes, to, options?) =>
  (await Array.fromAsync(encodeNotes(notes, to, options).pieces)).join("");

test("a table of mentions has a row a span, with offsets in code points", async () => {
  const note = { ...marked("😀 Ej [feber](X)"), meta: { patient: "7", ward: "A" } };
  Object.assign(note.spans[0], { qualifiers: { negated: true }, codes: ["R50"], confidence: 0.5 });
  const table = await written([note], "csv");
  expect(parse(table, { bom: true, columns: true })).toEqual([
    {
      note: "n",
      start: "5",
      end: "10",
      category: "X",
      mention: "feber",
      negated: "1",
      possible: "0",
      historical: "0",
      other: "0",
      fragments: "",
      codes: "R50",
      confidence: "0.5",
      patient: "7",
      date: "",
    },
  ]);
  await expect(read(table)).rejects.toThrow("table of mentions");
});

test("no cell of it is a formula, under whatever separator it is opened", async () => {
  const text = fc
    .array(fc.constantFrom(...Array.from("=+-@\t\r\n ,;\"'a")), { minLength: 1 })
    .map((parts) => `${parts.join("")}x`);
  const property = fc.asyncProperty(text, async (cell) => {
    const spans = [{ start: 0, end: cell.length, category: cell, codes: [cell] }];
    const table = await written([{ id: cell, text: cell, spans, meta: { patient: cell } }], "csv");
    expect(parse(table, { bom: true })).toHaveLength(2);
    expect(table).not.toMatch(/(?:^|[,;\t\r\n]) *"?[=+\-@]/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(["jsonl", "csv"])(
  "offsets alone in %s hold nothing of the note but its id",
  async (to) => {
    const note = { ...marked("secret [secret](X)"), meta: { patient: "secret" } };
    Object.assign(note.spans[0], {
      qualifiers: { negated: true, value: "secret" },
      codes: ["secret"],
    });
    const text = await written([note], to, { offsetsOnly: true });
    expect(text).toMatch(/n.*7,13,"?X.*(?:true|1)/);
    expect(text).not.toContain("secret");
    expect(() => encodeNotes([note], "conll", { offsetsOnly: true })).toThrow(
      "always holds the text",
    );
  },
);

test("each table in a folder has its own columns", async () => {
  const folder = folderWith({
    "a.csv": "id,text\n1,Feber\n",
    "b.tsv": "Anteckning\tPnr\nHosta\t2\n",
  });
  expect(await notesAt(folder)).toEqual([
    { id: "1", text: "Feber" },
    { id: "b.tsv:1", text: "Hosta", meta: { patient: "2" } },
  ]);
});
