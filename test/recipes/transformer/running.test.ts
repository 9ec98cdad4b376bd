import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { relativeDifference } from "../../../main/neural/gpus.ts";
import { loadTagger } from "../../../main/recipes/load.ts";
import { inInt8 } from "../../../main/recipes/open.ts";
import { openClassifier } from "../../../main/recipes/transformer/classifier.ts";
import { contentsOf, readerOf } from "../../../main/recipes/transformer/contents.ts";
import { readFolder } from "../../../main/recipes/transformer/folder/read.ts";
import { tagOf } from "../../../main/recipes/transformer/labels.ts";
import { sequenceOf } from "../../../main/recipes/transformer/reader.ts";
import { windowsOf } from "../../../main/recipes/transformer/scorer.ts";
import { offsetsOf } from "../../../main/text/code-points.ts";
import { scratch } from "../../api/scratch.ts";
import oracle from "../../oracles/transformers.json" with { type: "json" };
import { awkwardNotes, markup } from "../../text/marked.ts";
import { open, syntheticNotes } from "../synthetic.ts";
import { lookupModel, onnxFiles, tinyFolder, TYPES, type Tiny } from "./folders.ts";

const file = scratch();
let count = 0;
const modelOf = (tiny: Tiny) => readFolder(tinyFolder(file(`model${count++}`), tiny));
const readerFor = (tiny: Tiny) => readerOf(contentsOf(modelOf(tiny).parts));

async function tag(tiny: Tiny, texts: string[]) {
  const tagger = await open(modelOf(tiny));
  return tagger.tag(texts).finally(tagger.close);
}

describe.for(TYPES)("%s", (type) => {
  const { text, ids, logits } = oracle[type];

  test("has the pieces that transformers gives", async () => {
    const reader = await readerFor({ type });
    expect([...sequenceOf(reader, (await reader.read(text)).ids)]).toEqual(ids);
  });

  test.for(["F32", "F16", "BF16"] as const)(
    "in %s has its logits, beside a longer sequence",
    async (dtype) => {
      const running = { labels: 5, provider: "cpu", threads: 1 } as const;
      const { run, close } = await openClassifier(
        contentsOf(modelOf({ type, dtype }).parts),
        running,
      );
      const [, found] = await run([new Int32Array(32).fill(7), Int32Array.from(ids)]).finally(
        close,
      );
      expect([...found]).toEqual(logits.map((logit) => expect.closeTo(logit, 4)));
    },
  );

  test("makes words of Han characters and punctuation, at UTF-16 offsets", async () => {
    const note = "😀 Får\r\n ångest,gastrit 发热𠮷 bronkit.";
    const { starts, ends } = (await (await readerFor({ type })).read(note)).words;
    expect(starts.map((start, i) => note.slice(start, ends[i])).join("|")).toBe(
      "😀|Får|ångest|,|gastrit|发|热|𠮷|bronkit|.",
    );
  });

  test("spells out Chinese text only for a model that learned so", async () => {
    const note = "体温T36，发热咳嗽";
    const wordsOf = async (labels?: string[]) => {
      const { starts, ends } = (await (await readerFor({ type, labels })).read(note)).words;
      return starts.map((start, i) => note.slice(start, ends[i])).join("|");
    };
    expect(await wordsOf([])).toBe("体|温|T|3|6|，|发|热|咳|嗽");
    expect(await wordsOf()).toBe("体|温|T36|，|发|热|咳|嗽");
  });

  test("has words that are in order, whole and never blank, and that leave out no letter", async () => {
    const reader = await readerFor({ type });
    const property = fc.asyncProperty(awkwardNotes, async ({ text: note }) => {
      const { starts, ends } = (await reader.read(note)).words;
      const words = starts.map((start, i) => note.slice(start, ends[i]));
      expect(starts.every((start, i) => start >= (ends[i - 1] ?? 0))).toBe(true);
      expect(words.filter((word) => !word.isWellFormed() || !/^\S+$/.test(word))).toEqual([]);
      expect(words.join("").match(/\p{L}/gu)).toEqual(note.match(/\p{L}/gu));
    });
    await fc.assert(property, { seed: 1 });
  });
});

test.for(["bert", "distilbert"] as const)(
  "%s finds the spans of transformers' pipeline",
  async (type) => {
    const { sentence, spans } = oracle[type];
    const { toCodePoints } = offsetsOf(sentence);
    const [found] = await tag({ type }, [sentence]);
    expect(spans.length).toBeGreaterThan(2);
    expect(
      found.map(({ start, end, category, confidence }) => [
        toCodePoints(start),
        toCodePoints(end),
        category,
        confidence,
      ]),
    ).toEqual(spans);
  },
);

test("windows give each piece to one of them, away from any edge inside the note", async () => {
  const property = fc.property(fc.nat(300), fc.integer({ min: 6, max: 40 }), (length, room) => {
    const overlap = room >> 2;
    const windows = windowsOf(length, room, overlap);
    windows.forEach(({ start, end, own }, i) => {
      expect(own.start).toBe(windows[i - 1]?.own.end ?? 0);
      expect(end - start).toBeLessThanOrEqual(room);
      expect(own.start - start).toBeGreaterThanOrEqual(start > 0 ? overlap >> 1 : 0);
      expect(end - own.end).toBeGreaterThanOrEqual(end < length ? overlap >> 1 : 0);
    });
    expect(windows.at(-1)?.own.end ?? 0).toBe(length);
  });
  await fc.assert(property, { seed: 1 });
});

describe("an ONNX file", () => {
  const labelled = { kronisk: "B-disorder", bron: "I-disorder", "##kit": "B-drug" };
  const files = onnxFiles(lookupModel(labelled));

  test("finds a span once on any seam or at the very end, and a word's first piece decides", async () => {
    const texts = Array.from(
      { length: 90 },
      (_, i) => `${"nu ".repeat(i)}kronisk bronkit${" nu".repeat(i % 3 && 40)}`,
    );
    const found = await tag({ files }, ["", " \n", ...texts]);
    expect(found.slice(0, 2)).toEqual([[], []]);
    expect(texts.map((text, i) => markup({ text, spans: found[i + 2] }))).toEqual(
      texts.map((text) => text.replace("kronisk bronkit", "[$&](disorder)")),
    );
  });

  test("without a mask gives a note the same spans beside a longer one", async () => {
    const model = lookupModel({ "[PAD]": "B-drug" });
    model.graph.input.pop();
    model.graph.node[0].output = ["own"];
    // Each token gets the sum over itself and all that follow it, padding too.
    model.graph.initializer.push({ name: "axis", dataType: 7, int64Data: [1] });
    const attribute = [{ name: "reverse", type: 2, i: 1 }];
    model.graph.node.push({
      opType: "CumSum",
      input: ["own", "axis"],
      output: ["logits"],
      attribute,
    });
    expect(await tag({ files: onnxFiles(model) }, ["nu", "nu ".repeat(20)])).toEqual([[], []]);
  });

  test("runs whatever its architecture, and classifies given ranges", async () => {
    const tagger = await open(modelOf({ files, config: { model_type: "electra" } }));
    const [[span]] = await tagger
      .classify(["nu kronisk"], [[{ start: 3, end: 10 }]])
      .finally(tagger.close);
    expect(span).toMatchObject({ start: 3, end: 10, category: "disorder" });
  });

  test("labels a word by the mark of its space, where that is its first piece", async () => {
    const type = "xlm-roberta";
    const text = "Tar Alvedon, nu";
    const [spans] = await tag({ type, files: onnxFiles(lookupModel({ "▁": "B-drug" }, type)) }, [
      text,
    ]);
    expect(markup({ text, spans })).toBe("Tar [Alvedon](drug), nu");
  });
});

test("int8 is near float32, and gives a note the same scores beside any other", async () => {
  const model = modelOf({});
  const texts = syntheticNotes(8, 1).map((note) => note.text);
  const [float, int8] = [await loadTagger(model, "cpu"), await loadTagger(inInt8(model), "cpu")];
  const [expected, found] = [await float.scores!(texts), await int8.scores!(texts)];
  expect(relativeDifference(found, expected)).toBeGreaterThan(1e-4);
  expect(relativeDifference(found, expected)).toBeLessThan(0.05);
  const alone = await int8.scores!([texts[0]]);
  expect(relativeDifference(found.subarray(0, alone.length), alone)).toBeLessThan(1e-5);
});

test("a classifier counts by its weights, whatever class the config names", () => {
  const config = { architectures: ["BertModel"], id2label: { 0: "O", 1: "B-drug" } };
  expect(modelOf({ config, labels: ["a", "b"] }).card.categories).toEqual(["drug"]);
  expect(modelOf({ config, labels: [] }).card.categories).toEqual([]);
});

test("labels are read in each spelling that training scripts give them", () => {
  const labels = "O o [PAD] X B-drug b_drug drug-B S-drug Disease B".split(" ");
  expect(labels.map(tagOf).join(" ")).toBe("O O O O B-drug B_drug B-drug S-drug I-Disease B");
});

test("a vocab.txt alone keeps capitals if it has them, unless the config says otherwise", async () => {
  const piecesOf = async (config?: string) =>
    (await (await readerFor({ files: { "tokenizer_config.json": config } })).read("Ingen Nu")).ids;
  expect(await piecesOf()).toEqual(await piecesOf('{"do_lower_case": false}'));
  expect(await piecesOf()).not.toEqual(await piecesOf('{"do_lower_case": true}'));
});
