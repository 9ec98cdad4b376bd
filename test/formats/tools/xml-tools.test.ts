import { describe, expect, test } from "vitest";
import { quotes, readFile } from "./reading.ts";

describe("BioC", () => {
  const annotation = (text, ...locations) =>
    `<annotation><infon key="type">X</infon><infon key="identifier">D1|D2</infon>${locations
      .map(([offset, length]) => `<location offset="${offset}" length="${length}"/>`)
      .join("")}<text>${text}</text></annotation>`;
  const passage = (offset, text, rest = "") =>
    `<passage><offset>${offset}</offset><text>${text}</text>${rest}</passage>`;
  const read = (body) =>
    readFile(
      "c.xml",
      `<!DOCTYPE collection SYSTEM "BioC.dtd"><collection><document><id>7</id>${body}</document></collection>`,
    );

  test("offsets run over the document, with several locations to a span", async () => {
    const { note, found } = await read(
      passage(0, "😀 Title") +
        passage(8, "left or right arm", annotation("left ... arm", [8, 4], [22, 3])) +
        annotation("Title", [2, 5]) +
        "<relation/>",
    );
    expect(note.text).toBe("😀 Title\nleft or right arm");
    expect(quotes(note)).toEqual(["Title/X", "left|arm/X"]);
    expect([note.spans![0].codes, found]).toEqual([["D1", "D2"], { relations: 1 }]);
  });

  test("offsets in bytes are told by the quoted text", async () => {
    const { note, found } = await read(
      passage(0, "åäö") + passage(7, "β blocker x", annotation("blocker", [10, 7])),
    );
    expect([quotes(note), found]).toEqual([["blocker/X"], { "moved-for-counting": 1 }]);
  });

  test("a far offset does not make a long note", async () => {
    const { note } = await read(
      passage(0, "a") + passage(1e12, "feber", annotation("feber", [1e12, 5])),
    );
    expect([note.text, quotes(note)]).toEqual(["a\nfeber", ["feber/X"]]);
  });

  test("passages that follow without a gap do not run together", async () => {
    const { note } = await read(
      passage(0, "Gout") + passage(4, "Hot toe", annotation("toe", [8, 3])),
    );
    expect([note.text, quotes(note)]).toEqual(["Gout\nHot toe", ["toe/X"]]);
  });

  test("a span's locations may lie in several passages, in any order and however far apart", async () => {
    const { note, found } = await read(
      passage(0, "😀 left") +
        passage(5000, "right arm", annotation("", [5006, 3], [2, 4])) +
        passage(5010, "and leg", annotation("right leg", [5000, 5], [5014, 3])),
    );
    expect([quotes(note), found]).toEqual([["left|arm/X", "right|leg/X"], {}]);
  });

  test("passages may each count from 0, and a span stays in its own", async () => {
    const { note, found } = await read(
      passage(0, "flu", annotation("", [0, 7])) +
        passage(0, "no cough", annotation("cough", [3, 5])),
    );
    expect([quotes(note), found]).toEqual([["cough/X"], { "spans-outside": 1 }]);
  });

  test("a blank text beside sentences does not hide them", async () => {
    const sentence = `<sentence><offset>0</offset><text>flu</text>${annotation("flu", [0, 3])}</sentence>`;
    expect(quotes((await read(passage(0, "\n  ", sentence))).note)).toEqual(["flu/X"]);
  });

  test("JSON with sentences", async () => {
    const annotations = [
      { infons: { type: "X" }, text: "cough", locations: [{ offset: 11, length: 5 }] },
    ];
    const sentences = [
      { offset: 0, text: "Is ill." },
      { offset: 8, text: "No cough.", annotations },
    ];
    const documents = [
      { id: "7", infons: { ward: "3" }, passages: [{ offset: 0, text: "", sentences }] },
    ];
    const { notes } = await readFile(
      "c.json",
      JSON.stringify({ source: "", documents, key: "" }, null, 1),
    );
    expect(notes).toEqual([
      {
        id: "7",
        text: "Is ill. No cough.",
        meta: { ward: "3" },
        spans: [{ start: 11, end: 16, category: "X" }],
      },
    ]);
  });
});

describe("PubTator", () => {
  const record =
    "7|t|A | B\n7|a|Renal or liver failure\n7\t6\t28\tRenal or liver failure\tDisease\tD1|D2\tRenal|liver\n7\t0\t1\tA\tChemical\t-1\n7\tCID\tD1\tD2\n\n";

  test("a repeated record is read once, and relations are counted", async () => {
    const { notes, note, found } = await readFile(
      "corpus.txt",
      `\n${record}${record}`.replaceAll("\n", "\r\n"),
    );
    expect(notes.map(quotes)).toEqual([["A/Chemical", "Renal or liver failure/Disease"]]);
    expect(note.spans!.map((span) => span.codes)).toEqual([undefined, ["D1", "D2"]]);
    expect(found).toEqual({ relations: 1, "repeated-records": 1 });
  });

  test("a mention of another record is an error", async () => {
    await expect(readFile("c.txt", `${record}8\t0\t1\tA\tX`)).rejects.toThrow(/line 7/);
  });
});

describe("i2b2 and MedTator", () => {
  const read = (text, tags) =>
    readFile(
      "n.xml",
      `<?xml version="1.0"?>\r\n<T><TEXT><![CDATA[${text}]]></TEXT><TAGS>${tags}</TAGS></T>`,
    );

  test("i2b2's type is the category, and its offsets count the mark", async () => {
    const { note, found } = await read(
      "\ufeff😀 no fever",
      '<EVENT id="E1" start="6" end="11" text="fever" type="PROBLEM" polarity="NEG" comment=""/><TLINK fromID="E1"/>',
    );
    expect(note).toEqual({
      id: "n",
      text: "😀 no fever",
      spans: [{ start: 6, end: 11, category: "PROBLEM", qualifiers: { negated: true } }],
    });
    expect(found).toEqual({ relations: 1 });
  });

  test("MedTator's fragments, letter case, document labels and CRLF", async () => {
    const { note, found } = await read(
      "😀\r\narm did swell",
      '<AE spans="4~7,12~17" text="Arm ... swell" certainty="Negated" severity="NA"/><DOC spans="-1~-1"/>',
    );
    expect([quotes(note), note.spans![0].qualifiers]).toEqual([
      ["arm|swell/AE"],
      { negated: true },
    ]);
    expect(found).toEqual({ "not-spans": 1, "moved-for-line-ends": 1 });
  });
});

describe("UIMA", () => {
  const xmi = `<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmlns:c="http:///webanno/custom.ecore"
    xmlns:s="http:///de/tudarmstadt/ukp/dkpro/core/api/segmentation/type.ecore" xmlns:n="http:///de/tudarmstadt/ukp/dkpro/core/api/ner/type.ecore">
    <s:Token xmi:id="2" sofa="1" begin="0" end="2"/>
    <n:NamedEntity xmi:id="3" sofa="1" begin="4" end="9" value="Disorder" identifier="C1"/>
    <c:Time xmi:id="4" sofa="1" begin="10" end="14" value="P0D" timeClass="DATE" link="5"/>
    <c:TimeLink xmi:id="5" role="AT" target="3"/>
    <c:About xmi:id="6" sofa="1" begin="0" end="0" ward="3"/>
    <cas:Sofa xmi:id="1" sofaID="_InitialView" sofaString="😀&#13;&#10;feber idag"/></xmi:XMI>`;

  test("offsets are UTF-16, and every annotated layer is read unless some are chosen", async () => {
    const { note, found } = await readFile("a.xmi", xmi);
    expect(note).toEqual({
      id: "a",
      text: "😀\r\nfeber idag",
      meta: { ward: "3" },
      spans: [
        { start: 4, end: 9, category: "Disorder", codes: ["C1"] },
        { start: 10, end: 14, category: "Time", qualifiers: { value: "P0D", timeClass: "DATE" } },
      ],
    });
    expect(found).toEqual({ relations: 1 });
  });

  test("a chosen layer may name the feature that is its category", async () => {
    const offered: unknown[] = [];
    const options = { layers: ["time:timeClass"], offerLayer: (layer) => offered.push(layer) };
    const { note, found } = await readFile("a.xml", xmi, options);
    expect([quotes(note), found["other-layers"]]).toEqual([["idag/DATE"], 1]);
    expect(offered).toEqual([
      { name: "NamedEntity", spans: 1, chosen: false },
      { name: "Time", spans: 1, chosen: true },
    ]);
  });

  test("JSON", async () => {
    const structures = [
      { "%ID": 2, "%TYPE": "custom.PHI", "@sofa": 1, begin: 4, end: 9, kind: "NAME" },
      { "%ID": 3, "%TYPE": "custom.Knows", "@sofa": 1, begin: 4, end: 9, "@Governor": 2 },
      { "%ID": 1, "%TYPE": "uima.cas.Sofa", sofaString: "\ufeff😀 Agnes" },
    ];
    const { note, found } = await readFile(
      "a.json",
      JSON.stringify({ "%FEATURE_STRUCTURES": structures }),
    );
    expect([quotes(note), found]).toEqual([["Agnes/NAME"], { relations: 1 }]);
  });

  const readXmi = (body) => readFile("a.xmi", xmi.replace(/<s:Token[^]*(?=<cas:Sofa)/, body));
  const readJson = (cas) => readFile("a.json", JSON.stringify(cas));
  const sofa = { "%ID": 1, "%TYPE": "uima.cas.Sofa", sofaString: "😀 år feber" };

  test.each([
    ["UTF-8", 9],
    ["UTF-16", 6],
    ["UTF-32", 5],
  ])("JSON's header may say that offsets are %s", async (encoding, begin) => {
    const span = { "%TYPE": "custom.X", "@sofa": 1, "^begin": begin, "^end": begin + 5 };
    const { note } = await readJson({
      "%HEADER": { "%OFFSET_ENCODING": encoding },
      "%FEATURE_STRUCTURES": { 1: sofa, 2: span },
    });
    expect(quotes(note)).toEqual(["feber/X"]);
  });

  test("a label with several values gives a span for each", async () => {
    const array = { "%ID": 3, "%TYPE": "uima.cas.StringArray", "%ELEMENTS": ["A", "B"] };
    const span = { "%ID": 2, "%TYPE": "custom.X", "@sofa": 1, begin: 6, end: 11, "@labels": 3 };
    const results = [
      await readJson({ "%FEATURE_STRUCTURES": [sofa, array, span] }),
      await readXmi('<c:X sofa="1" begin="4" end="9"><labels>A</labels><labels>B</labels></c:X>'),
    ];
    for (const { note } of results) expect(quotes(note)).toEqual(["feber/A", "feber/B"]);
    const long = { ...array, "%ELEMENTS": Array(10_000).fill("A") };
    await expect(
      readJson({ "%FEATURE_STRUCTURES": [sofa, long, ...Array(200).fill(span)] }),
    ).rejects.toThrow(/at most/);
  });

  test.each([
    ['<n:NamedEntity sofa="1" begin="4" end="9" value="A" severity="mild"/>'],
    ['<c:Finding sofa="1" begin="4" end="9" value="A" negated="true"/>'],
    ['<c:Finding sofa="1" begin="4" end="9" type="mild" label="A"/>'],
    ['<c:Finding sofa="1" begin="4" end="9" label="A" role="x" target="y"/>'],
    ['<o:A xmlns:o="http:///se/clarin/health.ecore" sofa="1" begin="4" end="9"/>'],
  ])("further features leave a span and its category be: %s", async (body) => {
    expect(quotes((await readXmi(body)).note)).toEqual(["feber/A"]);
  });

  test("a number that happens to be a link's id is kept, and a chain is a relation", async () => {
    const { note, found } = await readXmi(
      '<c:X sofa="1" begin="4" end="9" days="5"/><c:X sofa="1" begin="10" end="14" days="3"/>' +
        '<c:XLink xmi:id="5" role="AT" target="3"/><c:SameChain sofa="1" first="3"/>',
    );
    expect(note.spans!.map((span) => span.qualifiers)).toEqual([{ days: "5" }, { days: "3" }]);
    expect([note.meta, found]).toEqual([undefined, { relations: 2 }]);
  });

  test("thousands of spans on one range become one, with all their codes", async () => {
    const same = (_, i) => `<c:X sofa="1" begin="4" end="9" identifier="C${i}" days="${i}"/>`;
    const { spans } = await readXmi(Array.from({ length: 3000 }, same).join(""));
    expect(spans).toMatchObject([{ qualifiers: { days: "0" }, codes: { length: 3000 } }]);
  });

  test("XML 1.1 may hold a form feed", async () => {
    const { note } = await readFile(
      "a.xmi",
      `<?xml version="1.1"?>${xmi.replace("&#13;", "&#12;")}`,
    );
    expect(note.text).toBe("😀\f\nfeber idag");
  });

  test("the legacy JSON is named", () =>
    expect(readJson({ _context: {}, _views: {} })).rejects.toThrow(/legacy JSON/));
});

describe("XML past its limits", () => {
  const laughs = Array.from(
    { length: 9 },
    (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`,
  );

  test.each([
    [
      `<!DOCTYPE T [<!ENTITY e0 "ha">${laughs.join("")}]><T><TEXT>&e9;</TEXT></T>`,
      /declares entities/,
    ],
    ['<!DOCTYPE T [<!ENTITY e SYSTEM "beside.txt">]><T><TEXT>&e;</TEXT></T>', /declares entities/],
    [`<collection>${"<document>".repeat(100_000)}`, /nest 200 deep/],
    ["<T>\n<TEXT>secret & more</TEXT></T>", /line 2: This is not well-formed XML\.$/],
  ])("%#", (content, message) => expect(readFile("a.xml", content)).rejects.toThrow(message));
});
