import { expect, test } from "vitest";
import { decodeModel, encodeModel } from "../../main/learning/model-file.ts";
import { openTagger } from "../../main/recipes/open.ts";
import { trainModel } from "../../main/recipes/train.ts";
import { Tally } from "../../main/scoring/scores.ts";
import { readTerms } from "../../main/formats/term-list.ts";
import { hasShared, notesAt, shared } from "../formats/files.ts";
import { marked, markup } from "../text/marked.ts";

async function taggerFrom(data) {
  const empty = { gold: [], dev: [], terms: [], unlabelled: [] };
  const run = { seed: 1, threads: 1, device: "cpu", report() {} } as const;
  const model = await trainModel("dictionary", { ...empty, ...data }, {}, run);
  return openTagger(decodeModel(encodeModel(model)), run);
}

test("takes terms from the list and the gold, but not mentions that are mostly unlabelled", async () => {
  const tagger = await taggerFrom({
    gold: [marked("[Kol](disorder) och [i](drug) blod i urin i dag i natt")],
    terms: [
      { term: "kol", category: "drug" },
      { term: "blod", category: "body" },
    ],
  });
  const text = "KOL i blod";
  const [spans] = await tagger.tag([text]);
  expect(markup({ text, spans })).toBe("[KOL](disorder) i [blod](body)");
});

test("classifies a range by the longest term in it", async () => {
  const tagger = await taggerFrom({ gold: [marked("[arm](body) [fraktur](disorder)")] });
  const ranges = [
    { start: 0, end: 11 },
    { start: 12, end: 15 },
  ];
  expect(await tagger.classify(["arm fraktur nej"], [ranges])).toEqual([
    [{ ...ranges[0], category: "disorder" }],
  ]);
});

test("says what it needs when there are no terms", async () => {
  await expect(taggerFrom({ gold: [marked("inget")] })).rejects.toThrow("needs a term list");
});

test.runIf(hasShared)("reaches 0.44 on the Swedish sentences from the seed terms", async () => {
  const tagger = await taggerFrom({ terms: await readTerms(shared("corpora/swedish/terms.tsv")) });
  const gold = await notesAt(shared("corpora/swedish/1177-dev.jsonl"));
  const found = await tagger.tag(gold.map(({ text }) => text));
  const tally = new Tally();
  gold.forEach(({ spans }, i) => tally.add(spans!, found[i]));
  expect(tally.scores().total.f1).toBeGreaterThanOrEqual(0.44);
});
