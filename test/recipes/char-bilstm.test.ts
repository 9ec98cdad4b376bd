import { expect, test } from "vitest";
import { Random } from "../../main/learning/random.ts";
import { Alphabet } from "../../main/recipes/char-bilstm/alphabet.ts";
import { charBiLstmSettings, variantsOf } from "../../main/recipes/char-bilstm/settings.ts";
import { vote } from "../../main/recipes/char-bilstm/vote.ts";
import { roundMatches, windowsOf } from "../../main/recipes/char-bilstm/windows.ts";
import { marked, markup } from "../text/marked.ts";
import { NETWORKS, syntheticNotes, train } from "./synthetic.ts";

function voted(text: string, labels: string) {
  const scores = labels
    .split("")
    .flatMap((label) => [".", "D", "B"].map((each) => Math.log(each === label ? 0.8 : 0.1)));
  const { offsets } = Alphabet.of([]).read(text);
  return markup({
    text,
    spans: vote({ text, offsets, scores: Float32Array.from(scores) }, ["D", "B"]),
  });
}

test.for([
  ["feber hosta", "DDDDD.DDDDD", "[feber](D) [hosta](D)"],
  ["akut astma", "DDDDDDDDDD", "[akut astma](D)"],
  ["ond mage", "DDDDBBBB", "[ond](D) [mage](B)"],
  ["feber nu", ".DBDD...", "[feber](D) nu"],
  ["feber", "DD...", "feber"],
  ["左腿发热了", "BBDD.", "[左腿](B)[发热](D)了"],
])("%s with the labels %s is %s", ([text, labels, expected]) => {
  expect(voted(text, labels)).toBe(expected);
});

test("an å reads the same composed or not", () => {
  const alphabet = Alphabet.of(["åå aa"]);
  expect(alphabet.read("a\u030a a").ids).toEqual(alphabet.read("å\ta").ids);
});

test("each match gets four windows that hold it, and a tenth of all windows have none", () => {
  const note = marked(`${"x ".repeat(100)}[feber](D) `.repeat(45));
  const { places, labels } = windowsOf(
    [note],
    Alphabet.of([]),
    ["D"],
    roundMatches(60, new Random(1)),
  );
  const starts = [...places].filter((_, i) => i % 3 === 0);
  const labelled = starts.map((start) => labels.subarray(start, start + 60).filter(Boolean).length);
  expect(
    Map.groupBy(labelled, Number)
      .values()
      .map((group) => [group[0], group.length])
      .toArray(),
  ).toEqual([
    [5, 180],
    [0, 20],
  ]);
  expect(new Set(starts.slice(0, 180).map((start) => start % 206)).size).toBeGreaterThan(40);
});

test("the search's default variants are the paper's", () => {
  expect(
    variantsOf(charBiLstmSettings.parse({ search: true })).map((variant) => variant.name),
  ).toEqual([
    "4 × 128, rate 0.05, dropout 0.5",
    "3 × 128, rate 0.002, dropout 0.5",
    "3 × 64, rate 0.002, dropout 0.5",
    "3 × 128, rate 0.002, dropout 0",
    "3 × 128, rate 0.0002, dropout 0",
  ]);
});

test("a search keeps the variant with the lowest validation loss, also when it is resumed", async () => {
  const settings = { ...NETWORKS["char-bilstm"], epochs: 1, search: true };
  const data = { gold: syntheticNotes(60, 1) };
  const saved: Uint8Array[] = [];
  const { card, parts } = await train("char-bilstm", data, settings, {
    saveCheckpoint: (bytes) => void saved.push(bytes),
  });
  const best = card.curve.reduce((a, b) => (b.validation! < a.validation! ? b : a));
  const variants = variantsOf(charBiLstmSettings.parse(settings));
  expect(new Set(card.curve.map((point) => point.series)).size).toBe(5);
  expect(card.settings).toEqual(variants.find(({ name }) => name === best.series)!.settings);
  const resumed = await train("char-bilstm", data, settings, {
    resumeFrom: saved[saved.length >> 1],
  });
  expect(resumed.card.curve.length).toBeLessThan(card.curve.length * 0.8);
  expect(resumed.parts).toEqual(parts);
});
