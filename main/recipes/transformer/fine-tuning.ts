import { MAX_MODEL_BYTES } from "../../learning/archive.ts";
import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { fit, type Course } from "../../learning/fit.ts";
import { randomFor, stepsPerEpoch, warmedUp } from "../../learning/lesson.ts";
import { newState } from "../../learning/shared-state.ts";
import { TagSet } from "../../learning/tag-set.ts";
import { openTeam } from "../../learning/team.ts";
import type { TrainingData, TrainingRun } from "../../learning/training.ts";
import { UserError } from "../../text/user-error.ts";
import type { Trained } from "../recipe.ts";
import { contentsOf, partsOf, readerOf, type Contents } from "./contents.ts";
import { examplesOf } from "./examples.ts";
import { LESSON, lesson, type Example, type Setup } from "./lesson.ts";
import type { Size } from "./network.ts";
import { refusal } from "./refusal.ts";
import type { TransformerSettings } from "./settings.ts";

/** Few notes get more passes, until the run has this many steps (Mosbach et al. 2021). */
const [FEWEST_STEPS, FEWEST_EPOCHS, MOST_EPOCHS] = [300, 3, 20];
/** As RoBERTa is fine-tuned (Liu et al. 2019), which needs no clipping of gradients. */
const OPTIMIZER = { name: "adam", beta2: 0.98, weightDecay: 0.1 } as const;
const WARM_UP = 0.06;
const CHECKS = 10;
/** A few minutes of steps: a run that is stopped goes on from its last check. */
const MOST_UNCHECKED = 100;
const TIMED_STEPS = 6;

function baseOf({ base }: TrainingData): Contents & { size: Size } {
  if (base?.card.recipe !== "transformer") {
    const message = "The recipe transformer needs a base model: a Hugging Face folder.";
    throw new UserError("no-base", message);
  }
  const { size, ...contents } = contentsOf(base.parts);
  if (!size) throw refusal("no-base", "An ONNX file cannot be fine-tuned", "model.safetensors");
  // A checkpoint holds each weight and Adam's two means of it, at four bytes each.
  const trained = size.layers * size.width * (4 * size.width + 2 * size.inner);
  if (12 * trained < 0.95 * MAX_MODEL_BYTES) return { ...contents, size };
  const message = "This model is too large to fine-tune. Choose one of BERT-base's size.";
  throw new UserError("model-too-large", message);
}

interface FineTuning {
  course: Course;
  tagSet: TagSet;
  /** The model, less the weights that are trained. */
  fixed: Contents;
}

export async function planFineTuning(
  data: TrainingData,
  settings: TransformerSettings,
  { seed, threads }: Pick<TrainingRun, "seed" | "threads">,
): Promise<FineTuning> {
  const base = baseOf(data);
  const { size, tokenizer } = base;
  const { pieces, positions, ...pretrained } = base.weights;
  const embeddings = { pieces, positions };
  const window = Math.min(settings.window, positions.length / size.width);
  const notes = labelledNotes(data);
  const tagSet = new TagSet(categoriesOf(notes), "BIOES");
  const fixed = { window, size, tokenizer, weights: embeddings };
  const reader = await readerOf(fixed);
  const examples: Example[] = [];
  for (const note of notes) {
    for (const example of await examplesOf(note, reader, tagSet, window)) examples.push(example);
  }
  const length = examples.reduce((sum, { ids }) => sum + ids.length, 0) / examples.length;
  const deal = { examples: examples.length, perStep: Math.ceil(settings.batch / length), seed };
  const epoch = stepsPerEpoch(deal);
  const enough = Math.min(Math.max(Math.ceil(FEWEST_STEPS / epoch), FEWEST_EPOCHS), MOST_EPOCHS);
  const steps = epoch * (settings.epochs || enough);
  const dropping = { share: settings.dropout, window };
  const course: Course = {
    module: LESSON,
    setup: { size, labels: tagSet.size, dropping, embeddings, examples, deal } satisfies Setup,
    optimizer: OPTIMIZER,
    stage: "training",
    steps,
    stepsPerEpoch: epoch,
    checkEvery: Math.min(Math.ceil(steps / CHECKS), MOST_UNCHECKED),
    mostThreads: 1,
    sessionThreads: threads,
    rate: warmedUp(settings.learningRate, steps, WARM_UP),
    start(weights) {
      for (const name of Object.keys(weights)) {
        if (!name.startsWith("classifier.")) weights[name].set(pretrained[name]);
      }
    },
  };
  return { course, tagSet, fixed };
}

/** Times real steps of a network of one layer, which is nearly all that each layer costs. */
export async function estimate(
  data: TrainingData,
  settings: TransformerSettings,
  threads: number,
): Promise<number> {
  const { course } = await planFineTuning(data, settings, { seed: 1, threads });
  const { size, ...rest } = course.setup as Setup;
  const plan = { ...course, seed: 1, setup: { ...rest, size: { ...size, layers: 1 } } };
  const { parameters } = lesson(plan.setup, { index: 0, count: 1 }).net;
  const team = await openTeam(plan, newState(parameters, OPTIMIZER, 1, randomFor(1)), "cpu");
  try {
    // The first step sets memory aside.
    await team.step(0, 0);
    const started = performance.now();
    for (let step = 1; step <= TIMED_STEPS; step++) await team.step(step, 0);
    return ((performance.now() - started) / 1000 / TIMED_STEPS) * size.layers * course.steps;
  } finally {
    await team.close();
  }
}

export async function fineTune(
  data: TrainingData,
  settings: TransformerSettings,
  run: TrainingRun,
): Promise<Trained<TransformerSettings>> {
  run.report({ stage: "preparing", fraction: 0 });
  const { course, tagSet, fixed } = await planFineTuning(data, settings, run);
  const { weights, device } = await fit(course, run);
  return {
    categories: tagSet.categories,
    parts: partsOf({ ...fixed, weights: { ...fixed.weights, ...weights } }),
    settings: { ...settings, epochs: course.steps / course.stepsPerEpoch },
    device,
  };
}
