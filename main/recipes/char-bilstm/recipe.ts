import { z } from "zod";
import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { fit, type Fitted } from "../../learning/fit.ts";
import { stepsPerEpoch } from "../../learning/lesson.ts";
import { arrayPart, jsonPart, readArray, readJson } from "../../learning/parts.ts";
import { Random } from "../../learning/random.ts";
import { devOrHeldOut } from "../../learning/splits.ts";
import { Stages } from "../../learning/stages.ts";
import type { TrainingData, TrainingRun } from "../../learning/training.ts";
import { weightParts, weightsIn } from "../../learning/weight-parts.ts";
import { deviceSchema } from "../../learning/model-file.ts";
import type { Weights } from "../../neural/network.ts";
import { UserError } from "../../text/user-error.ts";
import type { Recipe, Trained } from "../recipe.ts";
import { Alphabet } from "./alphabet.ts";
import { LESSON, type Setup } from "./lesson.ts";
import type { CharBiLstmSize } from "./network.ts";
import { variantsOf, type CharBiLstmSettings } from "./settings.ts";
import { charBiLstmTagger, openNetwork } from "./tagger.ts";
import { batchOf, covering, roundMatches, windowsOf, type Windows } from "./windows.ts";

const WINDOWS_PER_STEP = 64;
const VALIDATION_WINDOWS = 800;
const CHECKS = 24;

interface Prepared {
  alphabet: Alphabet;
  categories: string[];
  training: Windows;
  validation: Windows;
}

function prepare(data: TrainingData, window: number, seed: number): Prepared {
  const notes = labelledNotes(data);
  const categories = categoriesOf(notes);
  const { training, heldOut } = devOrHeldOut(notes, data.dev, 0.05, seed);
  const alphabet = Alphabet.of(training.map((note) => note.text));
  const place = data.gold.length > 0 ? covering(window) : roundMatches(window, new Random(seed));
  return {
    alphabet,
    categories,
    training: windowsOf(training, alphabet, categories, place),
    validation: windowsOf(heldOut, alphabet, categories, place),
  };
}

function sizeOf(
  settings: CharBiLstmSettings,
  alphabet: Alphabet,
  categories: string[],
): CharBiLstmSize {
  const { depth, width, window, dropout } = settings;
  return {
    depth,
    width,
    window,
    dropout,
    characters: alphabet.size,
    labels: categories.length + 1,
  };
}

/** The mean loss on the same sample of held-out windows every time. */
async function lossOn(windows: Windows, size: CharBiLstmSize, weights: Weights): Promise<number> {
  const random = new Random(0);
  const all = random.shuffle([...Array(windows.places.length / 3).keys()]);
  const session = await openNetwork(size, weights, "cpu");
  let [sum, count] = [0, 0];
  for (let i = 0; i < Math.min(all.length, VALIDATION_WINDOWS); i += 25) {
    const chosen = all.slice(i, i + 25);
    const batch = batchOf(windows, chosen, chosen.length, size, random);
    const { scores } = await session.run({ ids: batch.ids });
    sum += scores.reduce((total, score, k) => total + score * batch.picks[k], 0);
    count += batch.count;
  }
  await session.close();
  return sum / count;
}

function fitOne(
  { alphabet, categories, training, validation }: Prepared,
  settings: CharBiLstmSettings,
  run: TrainingRun,
  series?: string,
): Promise<Fitted> {
  const size = sizeOf(settings, alphabet, categories);
  const examples = training.places.length / 3;
  // A small corpus needs small batches, or it would get too few steps.
  const perStep = Math.min(WINDOWS_PER_STEP, 2 * Math.ceil(examples / 32));
  const deal = { examples, perStep, seed: run.seed };
  const epoch = stepsPerEpoch(deal);
  const affordable = Math.ceil((settings.millionCharacters * 1e6) / (perStep * size.window));
  const steps = Math.min(settings.epochs * epoch, affordable);
  const validate = async (weights: Weights): Promise<{ loss: number }> => ({
    loss: await lossOn(validation, size, weights),
  });
  return fit(
    {
      module: LESSON,
      setup: { size, windows: training, deal } satisfies Setup,
      optimizer: { name: "adam" },
      stage: "training",
      series,
      steps,
      stepsPerEpoch: epoch,
      checkEvery: Math.ceil(steps / CHECKS),
      mostThreads: Math.ceil(perStep / 8),
      rate: (step) => settings.learningRate * settings.decay ** Math.floor(step / epoch),
      validate: validation.places.length > 0 ? validate : undefined,
      patience: CHECKS / 3,
    },
    run,
  );
}

const outcomeSchema = z.object({ merit: z.number().optional(), device: deviceSchema });

async function train(
  data: TrainingData,
  given: CharBiLstmSettings,
  run: TrainingRun,
): Promise<Trained<CharBiLstmSettings>> {
  const prepared = prepare(data, given.window, run.seed);
  if (given.search && prepared.validation.places.length === 0) {
    throw new UserError("too-few-notes", "A search needs enough notes to hold some out.");
  }
  const variants = variantsOf(given);
  const stages = new Stages(run);
  const outcomes = [];
  for (const { name, settings } of variants) {
    const { outcome, ...parts } = await stages.next(1 / variants.length, async (stage) => {
      const { weights, ...rest } = await fitOne(prepared, settings, stage, name);
      return { ...weightParts(weights), outcome: jsonPart(rest) };
    });
    outcomes.push({ ...readJson({ outcome }, "outcome", outcomeSchema), parts, settings });
  }
  const { parts, settings, device } = outcomes.reduce((a, b) => (b.merit! > a.merit! ? b : a));
  const alphabet = arrayPart(prepared.alphabet.codePoints);
  return { categories: prepared.categories, parts: { ...parts, alphabet }, settings, device };
}

export const charBiLstmRecipe: Recipe<CharBiLstmSettings> = {
  train,
  load({ card: { categories }, parts }, settings, provider) {
    const alphabet = new Alphabet(readArray(parts, "alphabet", Int32Array));
    const size = sizeOf(settings, alphabet, categories);
    const weights = weightsIn(parts);
    return charBiLstmTagger({ size, weights, alphabet, categories }, provider);
  },
};
