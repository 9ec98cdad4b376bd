import { expect, test } from "vitest";
import { readTaxonomy } from "../../main/formats/taxonomies/read.ts";
import { fileWith, folderWith } from "./files.ts";

const load = (files) => readTaxonomy([folderWith(files)]);
const under = (tree, code) => tree.termsUnder([{ code, category: "x" }]).map(({ term }) => term);
const pathTo = (tree, query) => tree.search(query)[0].ancestors.map(({ code }) => code);

test("MeSH tree numbers", async () => {
  const tree = await load({ "mtrees.bin": "Head;A01\r\nEar, Inner;A01.100\r\nPain;C01\r\n" });
  expect(tree.children().map(({ name }) => name)).toEqual(["Anatomy", "Diseases"]);
  expect(under(tree, "A")).toEqual(["Head", "Ear, Inner", "Inner Ear"]);
});

test("MeSH descriptors, with entry terms and several places", async () => {
  const tree = await load({
    "d.bin":
      "*NEWRECORD\nMH = Pain\nMN = C01\n\n*NEWRECORD\nMH = Headache\nPRINT ENTRY = Cephalgia|T047|EQV\nENTRY = Head Pain\nMN = C01.5\nMN = F01\nMH_TH = x\n",
  });
  expect(under(tree, "C01")).toEqual(["Pain", "Headache", "Cephalgia", "Head Pain"]);
  expect(under(tree, "F")).toEqual(["Headache", "Cephalgia", "Head Pain"]);
});

test("ICD chapters, blocks and codes in files without a header", async () => {
  const tree = await load({
    "chapters.txt": "\ufeff01\t\tSmitta (A00-B99)\n02\t\tKnölar (C00-C09)",
    "blocks.txt": "A00-A09\t\tMage\nA00-A03\t\tTarm\nB99-B99\t\tAnnat\nC00-C09\t\tAlla knölar",
    "codes.txt": "A01\t†\tMagont\nA01.1\t*\tSvårt magont\nA099\t\tKnip\nB99\t\tOkänt\nC00\t\tKnöl",
    "README.txt": "About these files",
  });
  expect(pathTo(tree, "a011")).toEqual(["01", "A00-A09", "A00-A03", "A01"]);
  expect(pathTo(tree, "knip")).toEqual(["01", "A00-A09"]);
  expect(pathTo(tree, "okänt")).toEqual(["01", "B99-B99"]);
  expect(under(tree, "02")).toEqual(["Knölar", "Alla knölar", "Knöl"]);
});

test("products gather under their ATC groups", async () => {
  const product = (name) => ({
    name,
    atcCode: "N02BE01",
    activeSubstances: ["paracetamol"],
    id: 1,
  });
  const tree = await load({ "a.json": JSON.stringify([product("Lindra"), product("Svalka")]) });
  expect(pathTo(tree, "svalka")).toEqual(["N", "N02", "N02B", "N02BE"]);
  expect(tree.children("N02BE")[0].name).toBe("paracetamol");
  expect(under(tree, "N")).toEqual(["Lindra", "paracetamol", "Svalka"]);
});

test.each([
  'Lista\n\n"Titel";"Överordnad kod";"Kod"\nKropp;;S1\nArm;S1;X2\nHand;X2;B3\n',
  "S1,,Kropp\nX2,S1,Arm\nB3,X2,Hand\n",
])("parent codes in %j", async (text) => {
  expect(pathTo(await load({ "a.csv": text }), "hand")).toEqual(["S1", "X2"]);
});

const rf2 = (...rows) =>
  ["id effectiveTime", ...rows]
    .map((row) => `${row.replaceAll(" ", "\t").replaceAll("_", " ")}\r\n`)
    .join("");
const FSN = "900000000000003001";
const release = {
  "Snapshot/sct2_Concept_Snapshot_INT_2020.txt": rf2(
    ..."1234".split("").map((id) => `${id} 2020 1 m d`),
    "5 2020 0 m d",
  ),
  "Snapshot/sct2_Description_Snapshot-en_INT_2020.txt": rf2(
    `11 2020 1 m 1 en ${FSN} Disease_(disorder) c`,
    `12 2020 1 m 2 en ${FSN} Lung_(body) c`,
    `13 2020 1 m 3 en ${FSN} Pneumonia_(disorder) c`,
    '14 2020 1 m 3 en s "Old"_friend c',
    "15 2020 0 m 3 en s Retired c",
    "16 2020 1 m 4 en s Other c",
    "17 2020 1 m 5 en s Gone c",
  ),
  "Snapshot/sct2_Relationship_Snapshot_INT_2020.txt": rf2(
    "21 2020 1 m 3 1 0 116680003 c m",
    "22 2020 1 m 3 4 0 116680003 c m",
    "23 2020 1 m 3 2 0 363698007 c m",
    "24 2020 0 m 2 1 0 116680003 c m",
    "25 2020 1 m 5 1 0 116680003 c m",
  ),
  "Full/sct2_Concept_Full_INT_2020.txt": "never read",
};

test("SNOMED CT: active rows, is-a relationships and several parents", async () => {
  const tree = await load(release);
  expect(under(tree, "1")).toEqual(["Disease", "Pneumonia", '"Old" friend']);
  expect(under(tree, "4")).toContain("Pneumonia");
  expect(under(tree, "2")).toEqual(["Lung"]);
});

test("a national extension translates concepts and retires rows", async () => {
  const tree = await load({
    ...release,
    "A/sct2_Description_Snapshot-sv_SE_2021.txt": rf2("31 2021 1 m 3 sv s lunginflammation c"),
    "A/sct2_Relationship_Snapshot_SE_2021.txt": rf2("22 2021 0 m 3 4 0 116680003 c m"),
  });
  expect(under(tree, "1")).toEqual(["Disease", "lunginflammation"]);
  expect(under(tree, "4")).toEqual(["Other"]);
});

test("what is not a whole taxonomy is refused", async () => {
  await expect(load({ "sct2_Concept_Snapshot_INT.txt": rf2() })).rejects.toThrow(
    "sct2_Description",
  );
  await expect(readTaxonomy([fileWith("a.txt", "Ont i halsen, feber.\n")])).rejects.toThrow(
    "not a taxonomy",
  );
});
