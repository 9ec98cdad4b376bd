import { chainLoss, declareTransitions } from "../../learning/chain-network.ts";
import { dealer, type Deal, type LessonMaker } from "../../learning/lesson.ts";
import { TagSet, type Tags } from "../../learning/tag-set.ts";
import { Network } from "../../neural/network.ts";
import { sentenceNetwork, type Size } from "./network.ts";
import { pack } from "./sentences.ts";

export interface Setup {
  size: Size;
  categories: string[];
  sentences: { ids: Int32Array; tags: Tags }[];
  deal: Deal;
}

export const LESSON = import.meta.url;

export const lesson: LessonMaker<Setup> = ({ size, categories, sentences, deal }, shard) => {
  const net = new Network();
  const tagSet = new TagSet(categories, "BIOES");
  const output = sentenceNetwork(net, size, tagSet.size);
  declareTransitions(net, tagSet);
  const examplesAt = dealer(deal, shard);
  const lossOf = chainLoss(tagSet);
  return {
    net,
    output,
    batch(step, weights) {
      const chosen = examplesAt(step).map((i) => sentences[i]);
      if (chosen.length === 0) return undefined;
      const { ids, rows, feeds } = pack(
        chosen.map((sentence) => sentence.ids),
        size.window,
      );
      const targets = chosen.map(({ tags }, i) => ({ row: rows[i], tags }));
      const count = chosen.reduce((sum, { tags }) => sum + tags.length, 0);
      const loss = lossOf(targets, weights);
      return { feeds, bags: { tokens: { ids } }, rows: ids.length, count, loss };
    },
  };
};
