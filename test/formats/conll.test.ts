import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readConlleval } from "../../main/formats/conlleval.ts";
import { encodeNotes } from "../../main/formats/write.ts";
import { alignSpans } from "../../main/text/alignment.ts";
import { flatten, tidySpans } from "../../main/text/spans.ts";
import { SCHEME_NAMES } from "../../main/text/tag-schemes.ts";
import { awkwardNotes, marked, markup } from "../text/marked.ts";
import { fileWith, notesAt } from "./files.ts";
import { readFile } from "./tools/reading.ts";

const read = async (text, options?) =>
  (await notesAt(fileWith("a.conll", text), options)).map(markup);
async function written(notes, to = "conll", options = {}) {
  const { pieces, counts } = encodeNotes(notes, to, options);
  return { text: (await Array.fromAsync(pieces)).join(""), counts };
}

test.each([
  ["underscores", "hög B_X\nfeber I_X\n", "[hög feber](X)"],
  ["bare tags", "hög B\nfeber I\nnu O", "[hög feber](entity) nu"],
  ["tabs, CRLF and small letters", "hög\tb-X\t\r\nfeber\ti-X\r\n\t\r\n", "[hög feber](X)"],
  ["comments, and # as a token", '# id 7\tdomain=sv\n# _ O\n" _ B-X\n', '# ["](X)'],
  [
    "a header and numbered tokens",
    "n\ttoken\ttag\n1\thög\tO\n2\tfeber\tB-a b\n",
    "hög [feber](a b)",
  ],
  ["a title above the header", "Ward 3, May\n\nWord\tTag\nhög\tO\nword\tB-X\n", "hög [word](X)"],
  ["commas", 'hög,B-X\n,,I-X\n",",I-X\n",O\n"""",O\n1,5,O\n', '[hög , ,](X) " " 1,5'],
  ["semicolons and a header", "Token;Tag;\nhög;B-X;\nfeber;I-X;\n;;\n", "[hög feber](X)"],
  ["every cell quoted", '"hög"\t"B-X"\n""""\t"O"\n""\t""\n', '[hög](X) "'],
  ["a spreadsheet's quotes", 'hög\tB-X\n""""\tO\n","\tO\n"a"\tO\n', '[hög](X) " , "a"'],
  ["the tag first, by its header", "tag,word\nB-X,hög\nO,nu\n", "[hög](X) nu"],
  ["the tag first", "B-X\thög\nO\tnu\n", "[hög](X) nu"],
  ["a column after the tag", "hög B-X 0.9\nnu O 1.0\n", "[hög](X) nu"],
  ["Chinese", "无 O\n发 B-X\n热 I-X\n， O\n  O\nC B-Y\nT I-Y\n", "无[发热](X)， [CT](Y)"],
])("reads %s", async (_, text, expected) => {
  expect(await read(text)).toEqual([expected]);
});

test("a column may tell the sentences, or the notes", async () => {
  const sentences =
    "Sentence #,Word,POS,Tag\nSentence: 1,hög,JJ,B-X\n,feber,NN,I-X\nSentence: 2,nu,AB,O\n";
  expect(await read(sentences)).toEqual(["[hög feber](X)", "nu"]);
  const notes = await notesAt(
    fileWith("a.csv", "doc_id;token;label\na;hög;B-X\nb;feber;I-X\nb;nu;O\n"),
  );
  expect(notes.map((note) => `${note.id} ${markup(note)}`)).toEqual([
    "a [hög](X)",
    "b [feber](X) nu",
  ]);
});

test("a table with tabs may name a sentence on its first line alone", async () => {
  const rows =
    "Sentence #\tWord\tTag\nSentence: 1\thög\tB-X\n\tfeber\tI-X\n\tnu\tO\n2\tbra\tO\n\t.\tO\n";
  expect(await read(rows)).toEqual(["[hög feber](X) nu", "bra ."]);
});

test("a document mark in the token's column is a boundary too", async () => {
  const rows = "1 -DOCSTART- O\n\n1 hög B-X\n2 feber I-X\n\n1 nu O\n\n1 -DOCSTART- O\n\n1 bra O\n";
  expect(await read(rows)).toEqual(["[hög feber](X)\nnu", "bra"]);
});

test("CoNLL-2003's phrases are no gold, also in a note without entities", async () => {
  expect(await read("She PRP B-NP O\nis VBZ B-VP O\nwell RB B-ADJP O\n. . O O\n")).toEqual([
    "She is well .",
  ]);
  expect(await read("Has VBZ O O\nflu NN B-X O\n")).toEqual(["Has [flu](X)"]);
});

test("a span whose token is blank is counted", async () => {
  const { found } = await readFile("a.conll", "hög\tB-X\n\tB-Y\nnu\tO\n");
  expect(found).toEqual({ "blank-spans": 1 });
});

test("a made-up part of speech is no id", async () => {
  const [{ id }] = await notesAt(
    fileWith("a.conll", "-DOCSTART- -X- O O\n\nhög NN O\nfeber NN B-X\n"),
  );
  expect(id).toBe("a.conll:1");
});

test("a column that is blank at first gives no qualifiers later", async () => {
  const notes = await notesAt(
    fileWith("a.conll", `${"nu _ O\n".repeat(20_000)}\nfeber NOUN B-X\n`),
  );
  expect(notes[1].spans).toEqual([{ start: 0, end: 5, category: "X" }]);
});

test("offsets that start anew in each sentence do not make a note too long", async () => {
  const file = fileWith("a.conll", "a 0 1 O\nb 2 3 O\n\n".repeat(51_000));
  expect((await notesAt(file, { unit: "file" }))[0].text).toBe("a b\n".repeat(51_000).trim());
});

test.each([
  ["knä I-X|B-Y", /line 3: A token has several tags/],
  ["# fraktur B-X", /line 3: Expected 2 columns/],
])("the token in %j is neither misread nor skipped", (line, message) =>
  expect(read(`a O\nb B-X\n${line}\n`)).rejects.toThrow(message),
);

test("a note is a document, else a sentence, unless the user chooses", async () => {
  const plain = "a I-X\n\nb I-X\n";
  expect(await read(plain)).toEqual(["[a](X)", "[b](X)"]);
  expect(await read(plain, { unit: "file" })).toEqual(["[a](X)\n[b](X)"]);
  const documents = `${plain}-DOCSTART- -X- O O\nc I-X\n`;
  expect(await read(documents)).toEqual(["[a](X)\n[b](X)", "[c](X)"]);
  expect(await read(documents, { unit: "file" })).toHaveLength(2);
  expect(await read(documents, { unit: "sentence" })).toHaveLength(2);
});

test.each(["secret", "secret NOUN", "top secret O"])("the line %j is refused", async (line) => {
  const { message } = await read(`a O\nb O\n${line}\n`).catch((error) => error);
  expect(message).toContain("a.conll, line 3: Expected 2 columns");
  expect(message).not.toContain("secret");
});

test("a title without a header could be a broken token, so it is refused", async () => {
  await expect(read("Ward export\na O\n")).rejects.toThrow(/line 1: .* title/);
});

test("tokens split at span edges, and no sentence ends inside a span", async () => {
  const { text } = await written([
    marked("[Knä](body part)[artros](X) [S. Aureus](X). Bra"),
    marked("查[CT](X)"),
  ]);
  expect(text.replaceAll("\n", "|")).toBe(
    "-DOCSTART- -X- O O||Knä B-body%20part|artros B-X|S B-X|. I-X|Aureus I-X|. O||Bra O||" +
      "-DOCSTART- -X- O O||查 O|C B-X|T I-X||",
  );
});

test("a long note of many-byte characters is written whole", async () => {
  const { text } = await written([{ id: "n", text: "发".repeat(100_000), spans: [] }]);
  expect(text).toBe(`-DOCSTART- -X- O O\n\n${"发 O\n".repeat(100_000)}\n`);
});

test("uncovered notes and flattened spans are counted", async () => {
  const nested = marked("[ont i knä](X)");
  nested.spans.push({ start: 6, end: 9, category: "body" });
  nested.spans[0].qualifiers = { negated: true };
  const notes = [nested, { id: "m", text: "oläst" }, marked("inget")];
  const { counts } = await written(notes);
  expect(counts).toEqual({ notes: 2, uncovered: 1, spans: 1, lost: 1, negated: 1 });
  expect(
    (await written(notes, "conll", { columns: ["qualifiers"] })).counts.negated,
  ).toBeUndefined();
});

const schemes = fc.constantFrom(...SCHEME_NAMES);

test("an export reads back as the same flat spans, in every scheme", async () => {
  const property = fc.asyncProperty(fc.array(awkwardNotes), schemes, async (notes, scheme) => {
    const back = await notesAt(fileWith("a.txt", (await written(notes, "conll", { scheme })).text));
    expect(back.map((note, i) => alignSpans({ spans: [], ...note }, notes[i].text))).toEqual(
      notes.map(({ spans }) => flatten(spans)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("further columns lie between token and tag, and marks can be left out", async () => {
  const note = marked("😀 Ej [feber](X)", "a b");
  note.spans[0].qualifiers = { negated: true, possible: false, historical: true };
  const options = { columns: ["qualifiers", "offsets", "id"], documentMarks: false };
  expect((await written([note], "conll", options)).text).toBe(
    "😀 a%20b 0 1 _ O\nEj a%20b 2 4 _ O\nfeber a%20b 5 10 negated|historical B-X\n\n",
  );
});

test("with further columns, ids, offsets and negation come back too", async () => {
  const property = fc.asyncProperty(fc.array(awkwardNotes), schemes, async (drawn, scheme) => {
    const notes = drawn.map(({ text, spans }, i) => ({
      id: `n ${i}`,
      text,
      spans: flatten(spans).map((span, j) =>
        j % 2 ? span : { ...span, qualifiers: { negated: true } },
      ),
    }));
    const { text } = await written(notes, "conll", {
      scheme,
      columns: ["id", "offsets", "qualifiers"],
    });
    const spaced = (each) => ({ ...each, text: each.text.trimEnd().replace(/\s/g, " ") });
    expect((await notesAt(fileWith("a.conll", text))).map(spaced)).toEqual(notes.map(spaced));
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test("spaCy's converter finds the entities that we wrote", async () => {
  const { notes, exports } = JSON.parse(
    readFileSync(new URL("../oracles/spacy-convert.json", import.meta.url), "utf8"),
  );
  const given = notes.map((line, i) => marked(line, `n${i}`));
  const bare = ({ text, spans }) =>
    spans.map(({ start, end, category }) => [
      text.slice(start, end).replace(/\s/g, ""),
      encodeURI(category),
    ]);
  for (const { options, conll, entities } of exports) {
    expect((await written(given, "conll", options)).text).toBe(conll);
    expect(entities).toEqual(given.map(bare));
  }
});

test("so do gold and predicted spans side by side", async () => {
  const property = fc.asyncProperty(awkwardNotes, schemes, async (note, scheme) => {
    const shifted = note.spans.slice(1).map((span, i) => ({ ...span, start: note.spans[i].start }));
    const predicted = tidySpans(note.text, shifted);
    const { text } = await written([{ ...note, predicted }], "conlleval", { scheme });
    const [back] = await Array.fromAsync(readConlleval(fileWith("a.txt", text)));
    expect(alignSpans(back, note.text)).toEqual(flatten(note.spans));
    expect(alignSpans({ ...back, spans: back.predicted }, note.text)).toEqual(flatten(predicted));
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
