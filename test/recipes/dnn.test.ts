import { expect, test } from "vitest";
import { embeddingsIn, nearestNeighbours } from "../../main/learning/embeddings.ts";
import { Random } from "../../main/learning/random.ts";
import { trainEmbeddings } from "../../main/recipes/dnn/ranking.ts";
import { bounded } from "../../main/recipes/dnn/sentences.ts";
import { embeddingSettings } from "../../main/recipes/dnn/settings.ts";
import { marked } from "../text/marked.ts";
import { f1Of, train } from "./synthetic.ts";

const random = new Random(1);
const pick = (choices: string) => choices[random.below(choices.length)];
const [SIDES, ORGANS, COUNTS] = ["左右双", "肺肾眼耳手足", "一二三四"];
const texts = Array.from(
  { length: 4000 },
  () => `${pick(SIDES)}侧${pick(ORGANS)}部疼痛${pick(COUNTS)}天。`,
);
const run = { seed: 1, threads: 1, device: "cpu", report() {} } as const;
const embeddings = await trainEmbeddings(texts, embeddingSettings.parse({ epochs: 12 }), run);

test.for([SIDES, ORGANS, COUNTS])("tokens of like use are neighbours: %s", (group) => {
  const near = nearestNeighbours(embeddings, group[0], 2).map(({ token }) => token);
  expect(near.filter((token) => group.includes(token))).toHaveLength(2);
});

test("a model keeps the embeddings that it started from, and takes their width", async () => {
  const gold = [1, 2, 3, 4, 5, 6, 7, 8].map((i) =>
    marked(`${pick(SIDES)}侧[${pick("肺肾")}](body)部疼痛${i}天。`),
  );
  const model = await train("dnn", { gold, dev: gold, embeddings }, { width: 7 });
  expect(embeddingsIn(model.parts)).toEqual(embeddings);
  expect(model.card.settings.width).toBe(50);
  expect(await f1Of(model, [marked("左侧[耳](body)部疼痛三天。")])).toBe(1);
});

test("too little text is refused for embeddings, but does not stop training", async () => {
  const data = { gold: [marked("[feber](D)")], unlabelled: [{ id: "", text: "a" }] };
  expect(embeddingsIn((await train("dnn", data, { epochs: 1 })).parts)).toBeUndefined();
  await expect(trainEmbeddings(["a"], embeddingSettings.parse({}), run)).rejects.toThrow(
    /too little/,
  );
});

test("an endless sentence is cut, but not inside a span", () => {
  expect(bounded([10, 1000], (token) => token !== 410)).toEqual([10, 411, 811, 1000]);
});
