import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeNotes } from "../../../main/formats/write.ts";
import { folderWith } from "../files.ts";
import { quotes, readBrat, readFile } from "./reading.ts";

test("fragments, codes, and attributes of a span or of its event", async () => {
  const ann = [
    "A1\tPOLARITY E1 NEG",
    "T1\tSign 3 7;16 20\tleft pain",
    "E1\tSign:T1 Site:T2",
    "T2\tBody 12 15\tleg",
    "N1\tReference T2 MeSH:D035002\tLeg",
    "N2\tReference T2 SCT:30021000",
    "A2\tSide T2 left",
    "M1\tSpeculation T2",
    "A3\tNegated R1",
    "R1\tAt Arg1:T1 Arg2:T2\t",
    "*\tSame T1 T2",
    "#1\tAnnotatorNotes T1\tcheck",
  ];
  const { note, found } = await readBrat("No left low leg pain.", ann.join("\r\n"));
  expect(note.id).toBe("a");
  expect(quotes(note)).toEqual(["left|pain/Sign", "leg/Body"]);
  expect(note.spans).toMatchObject([
    { qualifiers: { negated: true } },
    { qualifiers: { Side: "left", possible: true }, codes: ["MeSH:D035002", "SCT:30021000"] },
  ]);
  expect(found).toEqual({ relations: 3, comments: 1, "not-spans": 1 });
});

test.each([
  ["code points", "😀 𠮷 feber", "4 9", {}],
  ["UTF-16", "😀 𠮷 feber", "6 11", { "moved-for-counting": 1 }],
  ["bytes", "Då är feber", "8 13", { "moved-for-counting": 1 }],
  [
    "letters that were decomposed later",
    "Da\u030a a\u0308r feber",
    "6 11",
    { "moved-for-counting": 1 },
  ],
  ["lines that have gained spaces", "a  \nb \nfeber", "4 9", { "moved-for-line-ends": 1 }],
  ["a byte-order mark", "\ufeffHar feber", "5 10", {}],
  ["no mark, though one was added", "\ufeffHar feber nu", "4 9", { "moved-for-counting": 1 }],
  ["CRLF as it is", "a\r\nb\r\nfeber nu", "6 11", {}],
  ["LF that has become CRLF", "a\r\nb\r\nfeber nu", "4 9", { "moved-for-line-ends": 1 }],
  ["CRLF that has become LF", "a\nb\nfeber", "6 11", { "moved-for-line-ends": 1 }],
])("offsets that count %s", async (_, text, offsets, told) => {
  const { note, found } = await readBrat(text, `T1\tX ${offsets}\tfeber\n`);
  expect(note.text).toBe(text.replace("\ufeff", ""));
  expect(quotes(note)).toEqual(["feber/X"]);
  expect(found).toEqual(told);
});

test("a misquoted span is named, and not moved to another mention", async () => {
  const ann = "T1\tX 0 5\thosta\nT2\tX 1 6\tfeber\nT3\tX 90 95\tfeber";
  const { note, found, places } = await readBrat("hosta och feber", ann);
  expect(quotes(note)).toEqual(["hosta/X"]);
  expect(found).toEqual({ "misquoted-spans": 2 });
  expect(places[0]).toMatch(/a\.ann, line 2$/);
  expect(places.join()).not.toContain("feber");
});

test("edge spaces go, duplicates collapse with what each says, and a tab may be quoted", async () => {
  const ann = "T1\tX 0 5\t8\tmg \nT2\tX 0 4\t8\tmg\tremark\nA1\tnegated T2\nT3\tX 4 5\t ";
  const { note, found } = await readBrat("8\tmg x", ann);
  expect(note.spans).toEqual([{ start: 0, end: 4, category: "X", qualifiers: { negated: true } }]);
  expect(found).toEqual({ "blank-spans": 1 });
});

test("an empty .ann has no entities, and gets a warning", async () => {
  const { note, found } = await readBrat("Mår bra.", "");
  expect([note.spans, found]).toEqual([[], { "no-spans": 1 }]);
});

test("a broken line and a missing text are errors", async () => {
  await expect(readBrat("feber", "\nT1\tX five\tfeber")).rejects.toThrow(
    /line 2: This is not a line of brat/,
  );
  await expect(readFile("a.ann", "T1\tX 0 5\tfeber")).rejects.toThrow(/\.txt of the same name/);
});

test("an export parts a span at a line break, and declares its names", async () => {
  const out = join(folderWith(), "out");
  const span = { start: 3, end: 13, category: "body part", codes: ["T1"] };
  const spans = [{ ...span, qualifiers: { negated: false, side: "left" } }];
  await writeNotes(out, [{ id: "../n", text: "😀 left\r\nknee", spans }], "brat");
  expect(readFileSync(join(out, "_._n.ann"), "utf8").split("\n")).toEqual([
    "T1\tbody%20part 2 6;8 12\tleft knee",
    "#1\tLineBreaks T1\t6-8",
    "A1\tnot_negated T1",
    "A2\tside T1 left",
    "N1\tReference T1 code:T1\tleft knee",
    "",
  ]);
  expect(readFileSync(join(out, "annotation.conf"), "utf8")).toMatch(
    /^\[entities\]\nbody%20part\n[^]*\nside\tArg:<ENTITY>, Value:left\n$/,
  );
});
