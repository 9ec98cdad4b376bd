import { expect, test } from "vitest";
import { pdfWith } from "../documents/made.ts";
import { folderWith } from "../files.ts";
import { jsonLines, readAt, readFile } from "./reading.ts";

const attached = (content, contentType = "text/plain") => ({
  contentType,
  data: Buffer.from(content).toString("base64"),
});
const reference = (id, attachments, more = {}) => ({
  resourceType: "DocumentReference",
  id,
  status: "superseded",
  subject: { reference: "Patient/p1" },
  date: "2024-03-01T23:30:00-05:00",
  content: attachments.map((attachment) => ({ attachment })),
  ...more,
});
const report = (id, text, patient = "urn:uuid:p1") => ({
  resourceType: "DiagnosticReport",
  id,
  subject: { reference: patient },
  effectiveDateTime: "2024-03-01",
  presentedForm: [attached(text)],
});
const bundle = (...resources) =>
  JSON.stringify(
    {
      resourceType: "Bundle",
      entry: resources.map((resource) => ({ resource })),
      type: "collection",
    },
    null,
    1,
  );

test("a note has its exact text, its patient and the day where it was written", async () => {
  const { notes, found } = await readFile(
    "b.json",
    bundle(
      { resourceType: "Patient" },
      reference("d1", [attached("发热\r\n😀")], { type: { text: "Visit" } }),
    ),
  );
  const meta = {
    patient: "p1",
    date: "2024-03-01",
    type: "Visit",
    status: "superseded",
    resource: "DocumentReference",
  };
  expect([notes, found]).toEqual([
    [{ id: "d1", text: "发热\r\n😀", meta }],
    { "other-resources": 1 },
  ]);
});

test.each([undefined, () => {}])(
  "a note stored as both resources is read once, even from two files: %#",
  async (onBadFile) => {
    const { notes, found } = await readAt(
      folderWith({
        "DiagnosticReport.ndjson": jsonLines(
          report("r1", "Well."),
          report("r2", "Well.", "Patient/p2"),
        ),
        "DocumentReference.ndjson": jsonLines(
          reference("d1", [attached("Well.")]),
          reference("d2", [attached("Well.")], { date: "2024-03-02" }),
        ),
      }),
      { onBadFile },
    );
    expect([notes.map((note) => note.id), found]).toEqual([
      ["r1", "r2", "d2"],
      { "repeated-records": 1 },
    ]);
  },
);

test("attachments are read in their best form, character set or Binary", async () => {
  const { notes, found } = await readFile(
    "b.json",
    bundle(
      reference("1", [attached("<p>worse</p>", "text/html"), attached("plain")]),
      reference("2", [attached(Buffer.from("sår", "latin1"), "text/plain; charset=ISO-8859-1")]),
      reference("3", [
        attached(pdfWith(["BT /F1 9 Tf 9 9 Td (printed) Tj ET"]), "application/pdf"),
      ]),
      reference("4", [{ url: "Binary/b1" }]),
      { resourceType: "Binary", id: "b1", ...attached("<p>linked</p>", "text/html") },
      { resourceType: "DiagnosticReport", id: "5", conclusion: "concluded" },
    ),
  );
  expect(notes.map((note) => note.text)).toEqual([
    "plain",
    "sår",
    "printed",
    "concluded",
    "linked",
  ]);
  expect(found).toEqual({ "other-attachments": 1 });
});

test("links, scans and notes entered in error are counted", async () => {
  const { notes, found } = await readFile(
    "b.json",
    bundle(
      reference("1", [{ url: "Binary/elsewhere" }]),
      reference("2", [attached(pdfWith([""]), "application/pdf")]),
      reference("3", [{ data: "not base64!" }]),
      reference("4", [attached("Wrong patient.")], { status: "entered-in-error" }),
    ),
  );
  expect(notes).toEqual([]);
  expect(found).toMatchObject({
    "linked-attachments": 1,
    "unreadable-attachments": 2,
    "entered-in-error": 1,
  });
});

test("bytes that do not decode name the resource and the choice", async () => {
  const content = jsonLines(reference("d1", [attached(Buffer.from("sår", "latin1"))]));
  await expect(readFile("a.ndjson", content)).rejects.toThrow(/DocumentReference d1.*--encoding/);
});

test("a bundle of many chunks is read whole, or not at all if it is cut short", async () => {
  const many = Array.from({ length: 2000 }, (_, i) => reference(`d${i}`, [attached(`Note ${i}`)]));
  expect((await readFile("b.json", bundle(...many))).notes).toHaveLength(2000);
  await expect(readFile("b.json", bundle(...many).slice(0, -40))).rejects.toThrow(/ends too early/);
});

test("patients that are contained under one id stay apart", async () => {
  const of = (value) =>
    reference(value, [attached(value)], {
      subject: { reference: "#p" },
      contained: [{ resourceType: "Patient", id: "p", identifier: [{ value }] }],
    });
  const { notes } = await readFile("b.json", bundle(of("111"), of("222")));
  expect(notes.map(({ meta }) => meta.patient)).toEqual(["111", "222"]);
});
