import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readFile } from "../tools/reading.ts";
import { docxWith, odtWith, pdfWith } from "./made.ts";

async function read(name, content) {
  const { note, found } = await readFile(name, content);
  return [note.text, found];
}

describe("DOCX", () => {
  const run = (text, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
  const cell = (text) => `<w:tc><w:p>${run(text)}</w:p></w:tc>`;

  test("breaks, tables and symbols are kept, and deleted or hidden text is not", async () => {
    const body = [
      `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${run("发")}${run("热")}<w:r><w:br/><w:t>a</w:t><w:tab/></w:r>${run("b")}</w:p><w:p/>`,
      `<w:p><w:del><w:r><w:delText>no </w:delText></w:r></w:del><w:ins>${run("5 ")}</w:ins>${run("x", "<w:vanish/>")}`,
      `${run("m", '<w:rFonts w:ascii="Symbol"/>')}${run("g ")}<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r></w:p>`,
      `<w:tbl><w:tr>${cell("Hb")}${cell("")}${cell("120")}</w:tr><w:tr>${cell("CRP")}</w:tr></w:tbl>`,
    ];
    const others = {
      "word/header1.xml": `<w:hdr><w:p>${run("Ward 3")}</w:p></w:hdr>`,
      "word/footnotes.xml": `<w:footnotes><w:p/><w:p>${run("Daily.")}</w:p></w:footnotes>`,
    };
    expect(await read("a.docx", docxWith(body.join(""), others))).toEqual([
      "发热\na\tb\n\n5 μg ≥\nHb\t\t120\nCRP\n\nDaily.",
      { "hidden-text": 2, "document-margins": 1 },
    ]);
  });

  test("a bomb is refused by the size that it states, or once it passes that", async () => {
    const stating = (size) => {
      const zip = docxWith(" ".repeat(1_000_000));
      zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
      return readFile("a.docx", zip);
    };
    await expect(stating(2_000_000_000)).rejects.toMatchObject({ code: "too-large" });
    await expect(stating(1000)).rejects.toMatchObject({ name: "UserError" });
  });

  test.each([
    [docxWith("<w:tbl>".repeat(10_000), {}, 0), /nest 200 deep/],
    [
      docxWith("", { "word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>' }),
      /declares entities/,
    ],
    [odtWith(""), /not a DOCX/],
    [Buffer.from("plain text"), /not a DOCX/],
  ])("a bad one is refused: %#", (content, message) =>
    expect(readFile("a.docx", content)).rejects.toThrow(message),
  );
});

test.each([
  [
    "a.docx",
    docxWith(
      '<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>Flu </w:t></w:r><w:r><w:t>10</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>9</w:t></w:r></w:p>',
    ),
  ],
  ["a.rtf", String.raw`{\rtf1{\strike Flu }10{\super 9}}`],
  ["a.html", "<p><del>Flu </del>10<sup>9</sup></p>"],
  [
    "a.odt",
    odtWith(
      '<style:style style:name="S" style:family="text"><style:text-properties style:text-line-through-style="solid"/></style:style><style:style style:name="R" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style><text:p><text:span text:style-name="S">Flu </text:span>10<text:span text:style-name="R">9</text:span></text:p>',
    ),
  ],
])("%s loses what is struck out, and keeps a power apart from its base", async (name, content) => {
  expect(await read(name, content)).toEqual(["10^9", { "hidden-text": 1 }]);
});

test.each([
  [
    "a.html",
    "<p>Lab</p><table><tr><td></td><td>May</td></tr><tr><td></td><td>98</td></tr></table>",
  ],
  ["a.rtf", String.raw`{\rtf1 Lab\par\trowd\cell May\cell\trowd\row\trowd\cell 98\cell\row}`],
])("in %s a row with an empty first cell is a line of its own", async (name, content) => {
  expect((await read(name, content))[0]).toBe("Lab\n\tMay\n\t98");
});

test("a form keeps its answers", async () => {
  const field = (data) => `<w:r><w:fldChar><w:ffData>${data}</w:ffData></w:fldChar></w:r>`;
  const fields = [
    '<w:checkBox><w:default w:val="0"/></w:checkBox>',
    '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>',
    '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Ja"/><w:listEntry w:val="Nej"/></w:ddList>',
  ];
  expect((await read("a.docx", docxWith(`<w:p>${fields.map(field).join("")}</w:p>`)))[0]).toBe(
    "☐☒Nej",
  );
  expect(
    (await read("a.html", "<p><input type=checkbox> a <input type=checkbox checked> b"))[0],
  ).toBe("☐ a ☒ b");
});

test("ODT", async () => {
  const body =
    '<text:h>Status</text:h>\n<text:p>a<text:s text:c="2"/><text:span>b</text:span><text:line-break/>c' +
    "<office:annotation><text:p>check</text:p></office:annotation></text:p>";
  expect(await read("a.odt", odtWith(body))).toEqual([
    "Status\na  b\nc",
    { "document-margins": 1 },
  ]);
  await expect(
    readFile("a.odt", odtWith('<text:p><text:s text:c="9999999999"/></text:p>')),
  ).rejects.toThrow(/at most/);
});

describe("ODT as LibreOffice saves it", () => {
  const style = (name, family, properties, more = "") =>
    `<style:style style:name="${name}" style:family="${family}" ${more}><style:text-properties ${properties}/></style:style>`;
  const span = (name, text) => `<text:span text:style-name="${name}">${text}</text:span>`;
  const styles = [
    `<style:font-face style:name="Symbol1" svg:font-family="'Symbol'"/>`,
    style("Greek", "text", 'style:font-name="Symbol1"'),
    style("Unseen", "text", 'text:display="none"'),
    style("Power", "text", 'style:text-position="super 58%"'),
    style("Wrong", "paragraph", 'style:text-line-through-style="solid"'),
    style("Right", "text", 'style:text-line-through-style="none"'),
    style("P1", "paragraph", "", 'style:parent-style-name="Wrong"'),
    style("Loop", "text", "", 'style:parent-style-name="Loop"'),
    '<text:list-style><style:text-properties style:font-name="Symbol1"/></text:list-style>',
  ];
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;

  test.each([
    ["a symbol font", `<text:p>5 ${span("Greek", "m")}${span("Loop", "g")}</text:p>`, "5 μg", {}],
    [
      "a named style around another",
      `<text:p>10${span("Power", span("Loop", "9"))}</text:p>`,
      "10^9",
      {},
    ],
    [
      "an inherited line, and text without it",
      `<text:p text:style-name="P1">a</text:p><text:p text:style-name="P1">b ${span("Right", "c")}</text:p>`,
      "c",
      { "hidden-text": 2 },
    ],
    [
      "hidden text, sections, fields and paragraphs",
      `<text:section text:display="none"><text:p>a</text:p></text:section><text:p><text:hidden-paragraph text:is-hidden="true"/>b</text:p><text:p>${span("Unseen", "c")}<text:hidden-text text:is-hidden="true">d</text:hidden-text>e</text:p>`,
      "e",
      { "hidden-text": 4 },
    ],
    ["indented XML", `<text:p>\n  a\n  ${span("Loop", " b")}</text:p>`, "a b", {}],
    [
      "a drawn line and a text box",
      "<text:p>a <draw:line><text:p/></draw:line>b<draw:frame>\n <draw:text-box><text:p>c</text:p></draw:text-box></draw:frame>d</text:p>",
      "a b\nc\nd",
      {},
    ],
    [
      "merged cells",
      `<table:table-row>${cell("Hb")}${cell("120")}</table:table-row><table:table-row><table:covered-table-cell/>${cell("98")}</table:table-row>`,
      "Hb\t120\n\t98",
      {},
    ],
    [
      "ruby and a checkbox",
      "<text:p><text:ruby><text:ruby-base>热</text:ruby-base><text:ruby-text>rè</text:ruby-text></text:ruby><draw:control/></text:p>",
      "热",
      { "document-margins": 1 },
    ],
  ])("%s", async (_, body, text, found) => {
    const others = { "styles.xml": `<office:styles>${styles.join("")}</office:styles>` };
    expect(await read("a.odt", odtWith(body, others))).toEqual([text, found]);
  });

  test("a password is named", () => {
    const others = { "META-INF/manifest.xml": "<manifest:encryption-data/>", "content.xml": "\0" };
    return expect(readFile("a.odt", odtWith("", others))).rejects.toThrow(/has a password/);
  });
});

describe("RTF", () => {
  test("code pages, Unicode, symbols and tables", async () => {
    const rtf = String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset134 \'cb\'ce;}{\f2\fcharset2{\*\panose 05}Symbol;}}
{\*\generator x;}{\info{\author y}}{\header Ward 3}S\'e5r\'92 \{1\}\line {\f1 \'b7\'a2\'c8\'c8} \u-10179?\u-8704\'3f\par
5 {\f2 m}g{\v secret}{\pict\bin2 }}}{\field{\*\fldinst DATE}{\fldrslt  today}}\par Hb\cell 120\cell\row end}`;
    expect(await read("a.rtf", rtf)).toEqual([
      "Sår’ {1}\n发热 😀\n5 μg today\nHb\t120\nend",
      { "document-margins": 1, "hidden-text": 1 },
    ]);
  });

  test.each([
    [`{\\rtf1${"{".repeat(100_000)}`, /nest 200 deep/],
    ["{\\rtf1 cut", /ends too early/],
    ["plain", /not an RTF/],
  ])("a bad one is refused: %#", (content, message) =>
    expect(readFile("a.rtf", content)).rejects.toThrow(message),
  );
});

test("HTML gives what a browser shows", async () => {
  const html = `<title>x</title><style>p{}</style><h1>Status</h1><p>Hb &lt;\n <b>9</b>0<br>S&aring;r<p hidden>x</p>
    <table><tr><td>a</td> <td><p>b</p></td></tr></table><pre>1\n 2</pre><script>x</script>`;
  expect((await read("a.html", html))[0]).toBe("Status\nHb < 90\nSår\na\tb\n1\n 2");
  await expect(readFile("a.html", "<div>".repeat(100_000))).rejects.toThrow(/nest 1000 deep/);
});

describe("PDF", () => {
  const page = (...lines) => `BT /F1 10 Tf 50 700 Td ${lines.join(" ")} ET`;
  const picture =
    "\n9 0 obj << /Subtype /Image /Width 1240 /Height 1754 /Length 0 >> stream\nendstream endobj";
  const unembedded = (encoding, ordering) =>
    `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /${encoding} /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >> /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`;

  test("lines, paragraphs and pages, with a scanned page counted", async () => {
    const pages = [
      page("(One) Tj 0 -12 Td (two) Tj 0 -40 Td (Three) Tj"),
      "",
      deflateSync(page("(Four) Tj")),
    ];
    expect(await read("a.pdf", pdfWith(pages))).toEqual([
      "One\ntwo\n\nThree\nFour",
      { "scanned-pages": 1 },
    ]);
  });

  test("Chinese in a font that is not embedded", async () => {
    const pdf = pdfWith([page("<53D170ED> Tj")], unembedded("UniGB-UCS2-H", "GB1"));
    expect((await read("a.pdf", pdf))[0]).toBe("发热");
  });

  test.each([
    ["a scan", () => pdfWith([""]), /is a scan/],
    [
      "a font without a map",
      () => pdfWith([page("<30423044> Tj")], unembedded("UniJIS-UCS2-H", "Japan1")),
      /cannot tell which characters/,
    ],
    [
      "a scan with a fax line",
      () => Buffer.concat([pdfWith([page("(Fax 1/1) Tj")]), Buffer.from(picture)]),
      /is a scan/,
    ],
    ["another file", () => "plain", /not a PDF/],
    [
      "a bomb",
      () => pdfWith([deflateSync(deflateSync(Buffer.alloc(101e6), { level: 1 }))]),
      /may unpack to/,
    ],
  ])("%s gets its message", (_, content, message) =>
    expect(readFile("a.pdf", content())).rejects.toThrow(message),
  );
});
