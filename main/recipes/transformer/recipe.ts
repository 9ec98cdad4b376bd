import { chainTagger } from "../../learning/chain-network.ts";
import type { Model } from "../../learning/model-file.ts";
import { TagSet } from "../../learning/tag-set.ts";
import { joined, type Tagger } from "../../learning/tagger.ts";
import type { Provider } from "../../neural/device.ts";
import type { Recipe } from "../recipe.ts";
import { contentsOf } from "./contents.ts";
import { estimate, fineTune } from "./fine-tuning.ts";
import { Labels } from "./labels.ts";
import { refusal } from "./refusal.ts";
import { openScorer } from "./scorer.ts";
import type { TransformerSettings } from "./settings.ts";

async function load(
  { card, parts, int8 }: Model,
  _: TransformerSettings,
  provider: Provider,
  threads: number,
): Promise<Tagger> {
  if (card.categories.length === 0) {
    const cause =
      "This model is not a token classifier with named labels, so it can only be fine-tuned";
    throw refusal(
      "no-labels",
      cause,
      "a token classifier whose config.json has id2label filled in",
    );
  }
  const contents = contentsOf(parts);
  const tagSet = new TagSet(card.categories, "BIOES");
  const running = { labels: contents.labels?.length ?? tagSet.size, provider, threads, int8 };
  const scorer = await openScorer(contents, running);
  // With all transitions alike, a CRF finds the likeliest tags that are legal.
  if (!contents.labels) {
    return chainTagger(scorer, tagSet, new Float32Array(tagSet.transitionCount), provider);
  }
  const { score, close } = scorer;
  const labels = new Labels(contents.labels);
  return {
    device: () => ({ provider }),
    tag: async (texts) => (await score(texts)).map((note) => labels.spansOf(note)),
    classify: async (texts, ranges) =>
      (await score(texts)).map((note, i) => labels.classify(note, ranges[i])),
    scores: async (texts) => joined((await score(texts)).map((note) => note.scores)),
    close,
  };
}

/** A Hugging Face token classifier as it was sent, or one fine-tuned here. */
export const transformer: Recipe<TransformerSettings> = { train: fineTune, estimate, load };
