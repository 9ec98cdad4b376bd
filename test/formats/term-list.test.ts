import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTerms, writeTerms } from "../../main/formats/term-list.ts";
import { fileWith, folderWith } from "./files.ts";

test.each([
  "term\tlabel\nfeber, hög\tdisorder\nvärk\tdisorder\n",
  "\ufeffMin lista;;\r\n;;\r\nNr; Label ;TERM\r\n1;disorder;feber, hög\r\n;;\r\n2;Disorder; värk \r\n",
  'sep=,\nterm,category\n"feber, hög", "disorder"\nterm,category\nvärk,disorder,,',
  "feber, hög\tdisorder\rvärk\tdisorder",
])("reads %j", async (text) => {
  expect(await readTerms(fileWith("a.csv", text))).toEqual([
    { term: "feber, hög", category: "disorder" },
    { term: "värk", category: "disorder" },
  ]);
});

test.each([
  ["ord;typ\nfeber;disorder\n", "needs a header"],
  ["term,label\na,x\nfeber\n", "line 3: The row has no label"],
  ["term,label\nfeber, hög,x\n", "line 2: The row has more cells"],
  ['term\tlabel\na\tx\n"feber\tx\nb\tx\n', "line 3: A cell opens with a quotation mark"],
  ['term\tlabel\n"feber\tx\nnål 2"\tx\n', "joins several rows"],
  ["term,label\n", "no terms"],
])("refuses %j", async (text, cause) => {
  await expect(readTerms(fileWith("a.csv", text))).rejects.toThrow(cause);
});

test.each([
  ["csv", ","],
  ["tsv", "\t"],
])("no cell of a .%s file is a formula, and it reads back the same", async (ending, delimiter) => {
  const path = join(folderWith(), `a.${ending}`);
  const cell = fc
    .array(fc.constantFrom(...Array.from("=+-@＝'\",;|\t a发😀"), "e\u0301", "\r\n"), {
      maxLength: 6,
    })
    .map((parts) => parts.join("").trim() || "x");
  const lists = fc
    .tuple(fc.array(cell, { minLength: 1 }), cell)
    .map(([terms, category]) => terms.map((term) => ({ term, category })));
  const property = fc.asyncProperty(lists, async (terms) => {
    await writeTerms(path, terms, { overwrite: true });
    const cells = parse(readFileSync(path), { delimiter, bom: true }).flat();
    expect(cells.filter((text) => /^[=+\-@＝]/.test(text))).toEqual([]);
    const oneLine = JSON.parse(JSON.stringify(terms).replace(/(?:\\r\\n)+/g, " "));
    expect(await readTerms(path)).toEqual(oneLine);
  });
  await fc.assert(property, { seed: 1 });
});
