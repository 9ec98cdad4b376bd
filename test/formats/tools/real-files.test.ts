import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasShared, shared } from "../files.ts";
import { quotes, readAt } from "./reading.ts";

const read = (path, options?) => readAt(shared(`formats/${path}`), options);
const AMISS = ["misquoted-spans", "spans-outside", "moved-for-line-ends", "moved-for-counting"];

describe.runIf(hasShared)("public files of other tools", () => {
  test.each([
    ["brat/meddocan", 50, 1133],
    ["i2b2/meddocan", 50, 1133],
    ["brat/ncbi-test", 100, 960],
    ["pubtator/NCBItrainset_corpus.txt", 592, 5134],
    ["pubtator/CDR_DevelopmentSet.PubTator.txt", 500, 9591],
    ["bioc/CRAFT-example.xml", 1, 40],
    ["bioc/NCBIdevset-example.xml", 9, 74],
    ["doccano/chinese", 36, 435],
    ["doccano/french-job-ads", 14, 113],
    ["doccano/old-shapes", 4, 22],
    ["doccano/relation-shape", 1, 4],
    ["label-studio", 5, 101],
    ["prodigy", 149, 466],
    ["uima-cas/grascco-phi/Albers.txt_phi.json", 1, 40],
    ["medtator/ENTITY_RELATION_TASK", 10, 137],
    ["medtator/IAA_TASK", 10, 93],
    ["fhir/bulk", 100, 0],
    ["fhir/bundle/almeta_buckridge.json", 45, 0],
  ])("%s has %i notes and %i spans", async (path, noteCount, spanCount) => {
    const { notes, spans, found } = await read(path);
    expect([notes.length, spans.length]).toEqual([noteCount, spanCount]);
    expect(AMISS.filter((code) => code in found)).toEqual([]);
  });

  test("MACCROBAT has its fragments, and its negation through events", async () => {
    const { notes, spans, found } = await read("brat/maccrobat");
    expect([notes.length, spans.length]).toEqual([200, 25_189]);
    expect(spans.filter((span) => span.fragments)).toHaveLength(44);
    expect(spans.filter((span) => span.qualifiers?.negated)).toHaveLength(1049);
    expect(found).toEqual({ relations: 18_330, comments: 335 });
  });

  test("MEDDOCAN is the same from brat and from i2b2", async () => {
    expect((await read("i2b2/meddocan")).notes).toEqual((await read("brat/meddocan")).notes);
  });

  test("concept codes come along, sometimes several", async () => {
    const { spans } = await read("brat/ncbi-test");
    expect(spans.flatMap((span) => span.codes)).toHaveLength(979);
  });

  test("the layers of a CAS are offered and chosen", async () => {
    const offered: string[] = [];
    const { spans } = await read("uima-cas/e3c/EN100017.xml", {
      layers: ["CLINENTITY", "bodypart"],
      offerLayer: ({ name }) => offered.push(name),
    });
    const byCategory = Map.groupBy(spans, (span) => span.category);
    expect([...byCategory].map(([name, own]) => [name, own.length])).toEqual([
      ["CLINENTITY", 34],
      ["BODYPART", 11],
    ]);
    expect(offered.sort()).toEqual(["ACTOR", "BODYPART", "CLINENTITY", "EVENT", "RML", "TIMEX3"]);
    const { note } = await read("uima-cas/grascco-phi/Albers.txt_phi.json");
    expect(quotes(note)![0]).toMatch(/^\S+ Albers\/NAME_PATIENT$/);
  });

  test("FHIR notes have a patient and a day, and links are counted", async () => {
    const { notes, found } = await read("fhir/bundle/almeta_buckridge.json");
    expect(found["repeated-records"]).toBe(45);
    expect(new Set(notes.map((note) => note.meta!.patient)).size).toBe(1);
    expect(notes.every((note) => /^\d{4}-\d\d-\d\d$/.test(note.meta!.date))).toBe(true);
    const cerner = await read("fhir/bundle/cerner_open_12724067_DocumentReference.json");
    expect(cerner.notes).toEqual([]);
    expect(cerner.found["linked-attachments"]).toBeGreaterThan(0);
  });

  test.each(["docx", "pdf", "rtf", "odt", "html"])(
    "the %s gives the lines of the text file",
    async (ending) => {
      const lines = (text) => text.trim().split(/ *\n+/);
      const { note } = await read(`office/pat_id_1.${ending}`);
      expect(lines(note.text)).toEqual(
        lines(readFileSync(shared("formats/office/pat_id_1.txt"), "utf8")),
      );
    },
  );
});
