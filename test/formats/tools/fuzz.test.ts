import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../../main/learning/random.ts";
import { UserError } from "../../../main/text/user-error.ts";
import { docxWith, odtWith, pdfWith } from "../documents/made.ts";
import { folderWith, notesAt } from "../files.ts";

const text = "😀 secret feber";
const region = {
  id: "a",
  from_name: "label",
  type: "labels",
  value: { start: 9, end: 14, text: "feber", labels: ["X"] },
};
const attachment = {
  contentType: "text/plain; charset=utf-8",
  data: Buffer.from(text).toString("base64"),
};
const location = { offset: 9, length: 5 };

const SAMPLES: Record<string, unknown> = {
  brat: "T1\tX 2 8;9 14\tsecret feber\nE1\tX:T1 R:T1\nA1\tNegated E1\nN1\tReference T1 M:1\tx\n#1\tNote T1\tconfidence=0.5\n",
  pubtator: `1|t|${text}\n1|a|Mer.\n1\t9\t14\tfeber\tX\tD1|D2\n1\tCID\tD1\tD2\n`,
  bioc: `<collection><document><id>1</id><infon key="chartmark:controls">2:12</infon><passage><offset>0</offset><text>${text}</text><annotation><infon key="type">X</infon><location offset="9" length="5"/><text>feber</text></annotation></passage></document></collection>`,
  medtator: `<T><TEXT><![CDATA[${text}]]></TEXT><TAGS><X spans="3~9,10~15" text="secret ... feber"/><Y start="10" end="15" TYPE="Z"/></TAGS></T>`,
  uima: `<xmi:XMI xmlns:c="http:///c.ecore"><c:X xmi:id="2" sofa="1" begin="10" end="15" label="Y"><tags>a</tags></c:X><cas:Sofa xmi:id="1" sofaString="${text}"/></xmi:XMI>`,
  "uima-json": {
    "%FEATURE_STRUCTURES": [
      { "%ID": 1, sofaString: text },
      { "%ID": 2, "%TYPE": "c.X", "@sofa": 1, begin: 10, end: 15 },
    ],
  },
  "bioc-json": {
    documents: [
      {
        id: "1",
        infons: {},
        passages: [
          {
            offset: 0,
            text,
            annotations: [{ infons: { type: "X" }, text: "feber", locations: [location] }],
          },
        ],
      },
    ],
  },
  doccano: {
    text,
    label: [[9, 14, "X"]],
    entities: [{ start_offset: 2, end_offset: 8, label: 1, user: 2 }],
    span_details: [[9, 14, "X", { codes: ["1"] }]],
    Comments: [],
    meta: { a: 1 },
  },
  "label-studio": [
    {
      data: { text },
      annotations: [
        {
          completed_by: 1,
          result: [
            region,
            { ...region, id: "b" },
            { id: "a", from_name: "details", value: { text: ["a=b"] } },
            { type: "relation", from_id: "a", to_id: "b", labels: ["fragment"] },
          ],
        },
      ],
    },
  ],
  prodigy: {
    text,
    spans: [{ start: 9, end: 14, label: "X", text: "feber" }],
    answer: "accept",
    _annotator_id: "a",
    meta: { a: 1 },
  },
  fhir: {
    resourceType: "Bundle",
    entry: [
      {
        resource: {
          resourceType: "DocumentReference",
          subject: { reference: "Patient/1" },
          date: "2024-01-01",
          content: [{ attachment }, { attachment: { url: "#b" } }],
        },
      },
    ],
  },
  rtf: String.raw`{\rtf1\ansicpg1252{\fonttbl{\f1\fcharset134 Symbol;}}\uc1 secret\u229?{\f1\'b7\'a2}\bin1 x\cell\row\par}`,
  html: "<table><tr><td>secret &amp; <b>feber</b><br></td></tr></table><pre>x</pre>",
  docx: docxWith(
    '<w:p><w:r><w:t>secret</w:t><w:sym w:font="Symbol" w:char="F06D"/></w:r></w:p>',
    {},
    0,
  ),
  odt: odtWith('<text:p>secret<text:s text:c="2"/></text:p>'),
  pdf: pdfWith(["BT /F1 10 Tf 50 700 Td (secret) Tj ET"]),
};
const VALUES = [null, true, -1, 0, 1, 1.5, 1e99, "", "x", "__proto__", [], {}, [null], [[]], [{}]];
const BITS = [
  "",
  "-1",
  "0",
  "1",
  "99999999999",
  "\n",
  "\t",
  " ",
  '"',
  "<",
  "{",
  "}",
  "\\",
  ";",
  "constructor",
];

function mutated(sample: unknown, random: Random) {
  const pick = <T>(list: T[]) => list[random.below(list.length)];
  if (Buffer.isBuffer(sample)) {
    const bytes = Buffer.from(sample);
    for (let i = random.below(3); i >= 0; i--)
      bytes[random.below(bytes.length)] = random.below(256);
    return bytes;
  }
  if (typeof sample !== "string" && random.below(4) > 0) {
    return JSON.stringify(sample, (key, value) =>
      key && random.below(15) === 0 ? structuredClone(pick(VALUES)) : value,
    );
  }
  const tokens = (typeof sample === "string" ? sample : JSON.stringify(sample)).match(/\w+|[^]/gu)!;
  for (let i = random.below(3); i >= 0; i--)
    tokens[random.below(tokens.length)] = pick(pick([BITS, tokens]));
  return tokens.join("");
}

test.each(Object.keys(SAMPLES))("damaged %s gives sound notes or a clear error", async (from) => {
  const path = join(folderWith({ "a.txt": text }), "a.in");
  const random = new Random(7);
  let read = 0;
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 150); run++) {
    writeFileSync(path, mutated(SAMPLES[from], random));
    const notes = await notesAt(path, { from }).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      expect(error.message).not.toContain("secret");
      return [];
    });
    read += notes.length;
    for (const note of notes) {
      const edges = (note.spans ?? []).map((span) =>
        (span.fragments ?? [span]).flatMap(({ start, end }) => [start, end]),
      );
      const isSound = (all) =>
        all.every(
          (at, i) =>
            Number.isInteger(at) && at >= (all[i - 1] ?? 0) + (i % 2) && at <= note.text.length,
        );
      expect(edges.filter((each) => !isSound(each))).toEqual([]);
    }
  }
  expect(read).toBeGreaterThan(0);
});
