import { chainTagger, transitionsIn } from "../../learning/chain-network.ts";
import { fit } from "../../learning/fit.ts";
import { stepsPerEpoch, warmedUp } from "../../learning/lesson.ts";
import { arrayPart, readArray, type Parts } from "../../learning/parts.ts";
import { TagSet } from "../../learning/tag-set.ts";
import type { Tagger } from "../../learning/tagger.ts";
import type { TrainingData, TrainingRun } from "../../learning/training.ts";
import { atMost, validateChain } from "../../learning/validation.ts";
import { weightParts, weightsIn } from "../../learning/weight-parts.ts";
import type { Provider } from "../../neural/device.ts";
import type { Weights } from "../../neural/network.ts";
import type { Recipe, Trained } from "../recipe.ts";
import { calibrator, fitCalibration, UNCALIBRATED } from "./calibration.ts";
import { agreeThroughout } from "./consistency.ts";
import { tableParts } from "./encoder.ts";
import { rowsOf } from "./features.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { LESSON, type Setup } from "./lesson.ts";
import type { Size } from "./network.ts";
import { prepare, type Prepared } from "./preparation.ts";
import { fastScorer, rangesOn, type ReadNote } from "./scorer.ts";
import type { FastSettings } from "./settings.ts";
import type { Span } from "../../text/note.ts";

const TOKENS_PER_STEP = 600;
/** A small corpus gets smaller batches, so that it has about this many steps in a pass. */
const FEWEST_STEPS = 50;
/** Of the budget, for labels from a term list: they say little that is new after a first pass. */
const DISTANT_SHARE = 0.3;
const CHECKS = 10;
const WARM_UP = 0.05;

async function taggerOf(
  parts: Parts,
  size: Size,
  tagSet: TagSet,
  provider: Provider,
): Promise<Tagger> {
  const transitions = transitionsIn(weightsIn(parts), tagSet);
  const calibrate = calibrator(readArray(parts, "calibration", Float32Array, 3));
  const revise = (spans: Span[], note: ReadNote): Span[] => calibrate(agreeThroughout(spans, note));
  return chainTagger(
    { ...(await fastScorer(parts, size, tagSet, provider)), revise },
    tagSet,
    transitions,
    provider,
  );
}

function partsOf({ tables, kin }: Prepared, gazetteer: Gazetteer, weights: Weights): Parts {
  const { spellings, pairs, marks, ...dense } = weights;
  return {
    ...weightParts(dense),
    ...tableParts("spellings", spellings, tables.spellings.keys),
    ...tableParts("pairs", pairs, tables.pairs.keys),
    ...tableParts("marks", marks, []),
    ...gazetteer.parts(),
    ...kin.parts(),
    calibration: arrayPart(UNCALIBRATED),
  };
}

async function train(
  data: TrainingData,
  settings: FastSettings,
  run: TrainingRun,
): Promise<Trained<FastSettings>> {
  run.report({ stage: "preparing", fraction: 0 });
  const prepared = prepare(data, run.seed);
  const { tagSet, tables, examples, keys, trainingGazetteer } = prepared;
  const heldOut = atMost(prepared.heldOut, 300_000);
  const tokens = examples.ends.at(-1)!;
  const perStep = Math.ceil(
    (Math.min(TOKENS_PER_STEP, tokens / FEWEST_STEPS) * examples.ends.length) / tokens,
  );
  const deal = { examples: examples.ends.length, perStep, seed: run.seed };
  const epoch = stepsPerEpoch(deal);
  const budget = settings.millionTokens * 1e6 * (data.gold.length > 0 ? 1 : DISTANT_SHARE);
  const steps = Math.ceil(epoch * Math.min(settings.epochs, budget / tokens));
  const setup: Setup = {
    size: settings,
    categories: tagSet.categories,
    examples,
    words: prepared.forms.words,
    rows: keys.map((own) => rowsOf(own, tables.spellings)),
    related: keys.map((own) => tables.spellings.idOf(own[1]) !== 0),
    spellingCount: tables.spellings.keys.length,
    pairKeys: tables.pairs.keys,
    deal,
  };
  const validate = async (weights: Weights): ReturnType<typeof validateChain> => {
    const scorer = await fastScorer(
      partsOf(prepared, trainingGazetteer, weights),
      settings,
      tagSet,
      "cpu",
    );
    return validateChain(scorer, tagSet, weights.transitions, heldOut);
  };
  const { weights, device } = await fit(
    {
      module: LESSON,
      setup,
      optimizer: { name: "adam", weightDecay: 0.1 },
      stage: "training",
      steps,
      stepsPerEpoch: epoch,
      checkEvery: Math.ceil(steps / CHECKS),
      mostThreads: Math.min(4, Math.ceil(perStep / 4)),
      rate: warmedUp(settings.learningRate, steps, WARM_UP),
      start: tables.pretrain,
      validate: heldOut.length > 0 ? validate : undefined,
    },
    run,
  );
  const parts = partsOf(prepared, trainingGazetteer, weights);
  const sample = atMost(prepared.training, 30_000).map((note) => note.text.slice(0, 30_000));
  parts.ranges = arrayPart(Float32Array.from(await rangesOn(sample, parts, settings, tagSet)));
  // A term list's own matches would count every span that goes beyond it as wrong.
  if (data.gold.length > 0 || data.dev.length > 0) {
    const tagger = await taggerOf(parts, settings, tagSet, "cpu");
    const found = await tagger.tag(heldOut.map((note) => note.text)).finally(tagger.close);
    parts.calibration = arrayPart(fitCalibration(heldOut, found));
  }
  return {
    categories: tagSet.categories,
    parts: { ...parts, ...prepared.gazetteer.parts() },
    device,
  };
}

/** Dense embeddings and discrete features under one CRF, as Wu et al. 2015 propose in closing. */
export const fast: Recipe<FastSettings> = {
  train,
  load: ({ card, parts }, settings, provider) =>
    taggerOf(parts, settings, new TagSet(card.categories, "BIOES"), provider),
};
