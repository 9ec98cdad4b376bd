import { z } from "zod";
import { chainTagger, transitionsIn } from "../../learning/chain-network.ts";
import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { embeddingParts, embeddingsIn, type Embeddings } from "../../learning/embeddings.ts";
import { fit, type Validation } from "../../learning/fit.ts";
import { stepsPerEpoch } from "../../learning/lesson.ts";
import { jsonPart, readJson, type Parts } from "../../learning/parts.ts";
import { devOrHeldOut } from "../../learning/splits.ts";
import { Stages } from "../../learning/stages.ts";
import { TagSet } from "../../learning/tag-set.ts";
import type { TrainingData, TrainingRun } from "../../learning/training.ts";
import { atMost, validateChain } from "../../learning/validation.ts";
import { weightParts, weightsIn } from "../../learning/weight-parts.ts";
import type { Weights } from "../../neural/network.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import { tokenize } from "../../text/tokens.ts";
import { UserError } from "../../text/user-error.ts";
import type { Recipe, Trained } from "../recipe.ts";
import { LESSON, type Setup } from "./lesson.ts";
import { embeddingTable, type Size } from "./network.ts";
import { trainEmbeddings } from "./ranking.ts";
import { dnnScorer } from "./scorer.ts";
import { bounded } from "./sentences.ts";
import { WIDEST, type DnnSettings } from "./settings.ts";
import { FIRST_TOKEN, repeatedTokens, Vocabulary } from "./vocabulary.ts";

const SENTENCES_PER_STEP = 4;

async function embeddingsFor(
  data: TrainingData,
  settings: DnnSettings,
  stages: Stages,
): Promise<Embeddings | undefined> {
  if (data.embeddings && data.embeddings.width > WIDEST) {
    throw new UserError("bad-embeddings", `An embedding can have at most ${WIDEST} numbers.`);
  }
  if (data.embeddings) return data.embeddings;
  const texts = data.unlabelled.map((note) => note.text);
  // The window offers a project's unlabelled notes unasked, however few they are.
  if (repeatedTokens(texts.slice(0, 1000), 2).length < 2) return undefined;
  const own = { ...settings, window: settings.embeddingWindow, epochs: settings.embeddingEpochs };
  const learn = async (run: TrainingRun): Promise<Parts> =>
    embeddingParts(await trainEmbeddings(texts, own, run));
  return embeddingsIn(await stages.next(0.6, learn));
}

/** Embeddings come at any scale, so they are brought to one that the learning rate suits. */
function copyEmbeddings({ vectors }: Embeddings, table: Float32Array, size: Size): void {
  const rootMeanSquare = Math.sqrt(vectors.reduce((sum, x) => sum + x * x, 0) / vectors.length);
  const scale = embeddingTable(size).spread / Math.sqrt(3) / (rootMeanSquare || 1);
  vectors.forEach((value, i) => (table[FIRST_TOKEN * size.width + i] = scale * value));
}

function sentencesOf(
  note: AnnotatedNote,
  vocabulary: Vocabulary,
  tagSet: TagSet,
): Setup["sentences"] {
  const tokens = tokenize(note.text);
  const ids = vocabulary.read(note.text, tokens);
  const tags = tagSet.tagsOf(tokens, note.spans);
  const ends = bounded(tagSet.sentenceEnds(note.text, tokens, tags), (i) =>
    tagSet.canStart(tags[i]),
  );
  return ends.map((end, i) => {
    const first = ends[i - 1] ?? 0;
    return { ids: ids.subarray(first, end), tags: tags.subarray(first, end) };
  });
}

async function train(
  data: TrainingData,
  given: DnnSettings,
  run: TrainingRun,
): Promise<Trained<DnnSettings>> {
  const notes = labelledNotes(data);
  const categories = categoriesOf(notes);
  const tagSet = new TagSet(categories, "BIOES");
  const { training, heldOut } = devOrHeldOut(notes, data.dev, 0.2, run.seed);
  const stages = new Stages(run);
  const embeddings = await embeddingsFor(data, given, stages);
  const settings = { ...given, width: embeddings?.width ?? given.width };
  const texts = training.map((note) => note.text);
  const pretrained = new Set(embeddings?.tokens);
  const added = repeatedTokens(texts).filter((token) => !pretrained.has(token));
  const vocabulary = new Vocabulary([...(embeddings?.tokens ?? []), ...added]);
  const size = { ...settings, vocabulary: vocabulary.size };
  const sentences = training.flatMap((note) => sentencesOf(note, vocabulary, tagSet));
  const deal = { examples: sentences.length, perStep: SENTENCES_PER_STEP, seed: run.seed };
  const tokens = sentences.reduce((sum, { ids }) => sum + ids.length, 0);
  const epochs = Math.min(settings.epochs, (settings.millionTokens * 1e6) / tokens);
  const steps = Math.ceil(epochs * stepsPerEpoch(deal));
  const validation = atMost(heldOut, 300_000);

  async function validate(weights: Weights): Promise<Validation> {
    const scorer = await dnnScorer({ size, weights, vocabulary, tags: tagSet.size }, "cpu");
    return validateChain(scorer, tagSet, weights.transitions, validation);
  }

  const { weights, device } = await fit(
    {
      module: LESSON,
      setup: { size, categories, sentences, deal } satisfies Setup,
      optimizer: { name: "sgd" },
      stage: "training",
      steps,
      stepsPerEpoch: stepsPerEpoch(deal),
      checkEvery: Math.min(stepsPerEpoch(deal), Math.ceil(steps / 10)),
      mostThreads: 1,
      rate: () => settings.learningRate,
      start: (first) => embeddings && copyEmbeddings(embeddings, first.embeddings, size),
      validate: validation.length > 0 ? validate : undefined,
      patience: 5,
      averaged: true,
    },
    stages.last(),
  );
  const kept = embeddings && embeddingParts(embeddings);
  const parts = {
    ...weightParts(weights),
    ...kept,
    "vocabulary.json": jsonPart(vocabulary.tokens),
  };
  return { categories, parts, settings, device };
}

/** The sentence-level network of Wu et al. 2015. */
export const dnn: Recipe<DnnSettings> = {
  train,
  async load({ card, parts }, settings, provider) {
    const vocabulary = new Vocabulary(readJson(parts, "vocabulary.json", z.array(z.string())));
    const tagSet = new TagSet(card.categories, "BIOES");
    const weights = weightsIn(parts);
    const transitions = transitionsIn(weights, tagSet);
    const size = { ...settings, vocabulary: vocabulary.size };
    const scorer = await dnnScorer({ size, weights, vocabulary, tags: tagSet.size }, provider);
    return chainTagger(scorer, tagSet, transitions, provider);
  },
};
