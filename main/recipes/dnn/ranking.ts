import type { Embeddings } from "../../learning/embeddings.ts";
import { fit } from "../../learning/fit.ts";
import { dealer, stepsPerEpoch, type Deal, type LessonMaker } from "../../learning/lesson.ts";
import type { TrainingRun } from "../../learning/training.ts";
import { Network } from "../../neural/network.ts";
import {
  add,
  hardTanh,
  matmul,
  multiply,
  relu,
  split,
  sum,
  unfold,
} from "../../neural/operators.ts";
import { ANY, feed, scalar, type Value } from "../../neural/value.ts";
import { tokenize } from "../../text/tokens.ts";
import { UserError } from "../../text/user-error.ts";
import { embeddingTable, type Size } from "./network.ts";
import type { EmbeddingSettings } from "./settings.ts";
import { FIRST_TOKEN, PADDING, repeatedTokens, Vocabulary } from "./vocabulary.ts";

/** A batch is a few stretches of running text, in which every token is the middle of a window. */
const STRETCH = 128;
const STRETCHES_PER_STEP = 4;
/**
 * The share of impostors drawn from the text instead of evenly from the vocabulary. Even draws
 * alone are nearly all rare tokens, and teach little but which tokens are rare.
 */
const FROM_TEXT = 0.75;
/** Starts the units at HardTanh's corners: where it is linear, context cannot change a ranking. */
const GAIN = 8;

interface Setup {
  size: Size;
  /** All the text, with half a window of padding round each note. */
  ids: Int32Array;
  deal: Deal;
}

const minus = (value: Value): Value => multiply(value, scalar(-1));

/** Wu et al. 2015, equation 2: a window should score 1 above itself with another middle token. */
function rankingLoss(net: Network, size: Size): Value {
  const { width, window, hidden } = size;
  const parameter = (name: string, rows: number, columns: number, spread: number): Value =>
    net.parameter({ name, rows, columns, spread, rate: Math.max(rows, hidden) ** -0.75 });
  const tokens = net.lookup("tokens", embeddingTable(size));
  const impostors = net.lookup("impostors", embeddingTable(size));
  const weight = parameter(
    "windows",
    window * width,
    hidden,
    GAIN * Math.sqrt(3 / (window * width)),
  );
  const real = matmul(unfold(tokens, window), weight, parameter("bias", 1, hidden, 0));
  // The false window differs only in its middle, so the rest of its product is not done twice.
  const middle = split(weight, "rows", window)[window >> 1];
  const fake = matmul(add(impostors, minus(tokens)), middle, real);
  const output = parameter("score", hidden, 1, Math.sqrt(3 / hidden));
  const lead = matmul(add(hardTanh(fake), minus(hardTanh(real))), output);
  const counted = feed("counted", { rows: ANY, columns: 1 });
  return sum(multiply(relu(add(lead, scalar(1))), counted));
}

export const lesson: LessonMaker<Setup> = ({ size, ids: text, deal }, shard) => {
  const net = new Network();
  const examplesAt = dealer(deal, shard);
  const margin = size.window >> 1;
  const height = STRETCH + 2 * margin;
  return {
    net,
    output: rankingLoss(net, size),
    batch(step, _, random) {
      const chosen = examplesAt(step);
      if (chosen.length === 0) return undefined;
      const ids = new Int32Array(chosen.length * height);
      chosen.forEach((at, i) =>
        ids.set(text.subarray(at * STRETCH, at * STRETCH + height), i * height),
      );
      const counted = new Float32Array(ids.length);
      const impostors = new Int32Array(ids.length);
      let count = 0;
      for (let row = 0; row < ids.length; row++) {
        const inside = row % height >= margin && row % height < margin + STRETCH;
        impostors[row] =
          random.next() < FROM_TEXT
            ? text[random.below(text.length)]
            : FIRST_TOKEN + random.below(size.vocabulary - FIRST_TOKEN);
        if (inside && ids[row] !== PADDING && ids[row] !== impostors[row])
          count += counted[row] = 1;
      }
      const bags = { tokens: { ids }, impostors: { ids: impostors } };
      return { feeds: { counted }, bags, rows: ids.length, count };
    },
  };
};

function idsOf(texts: string[], vocabulary: Vocabulary, margin: number): Int32Array {
  const most = texts.reduce((total, text) => total + text.length + margin, margin);
  const ids = new Int32Array(new SharedArrayBuffer(4 * most));
  let end = margin;
  for (const text of texts) {
    const note = vocabulary.read(text, tokenize(text));
    ids.set(note, end);
    end += note.length + margin;
  }
  return ids.subarray(0, end);
}

/** Embeddings from unlabelled text, by the ranking loss. */
export async function trainEmbeddings(
  texts: string[],
  { width, window, hidden, learningRate, epochs }: EmbeddingSettings,
  run: TrainingRun,
): Promise<Embeddings> {
  run.report({ stage: "preparing", fraction: 0 });
  const vocabulary = new Vocabulary(repeatedTokens(texts));
  if (vocabulary.tokens.length < 2) {
    throw new UserError("nothing-to-learn", "There is too little text to learn embeddings from.");
  }
  const size = { vocabulary: vocabulary.size, width, window, hidden };
  const ids = idsOf(texts, vocabulary, window >> 1);
  const examples = Math.ceil(ids.length / STRETCH);
  const deal = { examples, perStep: STRETCHES_PER_STEP, seed: run.seed };
  const steps = epochs * stepsPerEpoch(deal);
  const { weights } = await fit(
    {
      module: import.meta.url,
      setup: { size, ids, deal } satisfies Setup,
      optimizer: { name: "sgd" },
      stage: "embeddings",
      series: "embeddings",
      steps,
      stepsPerEpoch: stepsPerEpoch(deal),
      checkEvery: Math.ceil(steps / 20),
      mostThreads: 2,
      rate: () => learningRate,
    },
    run,
  );
  const vectors = weights.embeddings.slice(FIRST_TOKEN * width);
  return { tokens: vocabulary.tokens, width, vectors };
}
