import { decodeModel, encodeModel, type Model } from "../../main/learning/model-file.ts";
import { Random } from "../../main/learning/random.ts";
import type { TaggerOptions } from "../../main/learning/tagger.ts";
import type { TrainingData, TrainingRun } from "../../main/learning/training.ts";
import { openTagger } from "../../main/recipes/open.ts";
import { trainModel } from "../../main/recipes/train.ts";
import { Tally } from "../../main/scoring/scores.ts";
import type { AnnotatedNote } from "../../main/text/note.ts";
import { marked } from "../text/marked.ts";

/** Synthetic Swedish and Chinese notes, by turns. */
export function syntheticNotes(count: number, seed: number): AnnotatedNote[] {
  const random = new Random(seed);
  const pick = (choices: string) => random.shuffle(choices.split("|"))[0];
  return Array.from({ length: count }, (_, i) =>
    marked(
      i % 2
        ? `${pick("患者|既往|自诉")}[${pick("发热|咳嗽|高血压")}](disorder)${random.below(900)}天，口服[${pick("布洛芬|胰岛素")}](drug)。`
        : `${pick("Söker för|Har haft|Ingen")} [${pick("ångest|gastrit|kronisk bronkit")}](disorder) sedan ${random.below(900)} dagar. ${pick("Får|Tar")} [${pick("Penicillin|Alvedon")}](drug) nu.`,
    ),
  );
}

/** Settings small enough for a test. */
export const NETWORKS = {
  fast: { width: 16, epochs: 3 },
  dnn: { width: 12, hidden: 16, epochs: 8 },
  "char-bilstm": { depth: 1, width: 16, window: 20, epochs: 10, learningRate: 0.02 },
};

export function train(
  recipe: string,
  data: Partial<TrainingData>,
  settings = {},
  run: Partial<TrainingRun> = {},
) {
  const all = { gold: [], dev: [], terms: [], unlabelled: [], ...data };
  return trainModel(recipe, all, settings, {
    seed: 1,
    threads: 1,
    device: "cpu",
    report() {},
    ...run,
  });
}

export function open(model: Model, options: Partial<TaggerOptions> = {}) {
  return openTagger(decodeModel(encodeModel(model)), { threads: 1, device: "cpu", ...options });
}

export async function f1Of(
  model: Model,
  notes: AnnotatedNote[],
  options: Partial<TaggerOptions> = {},
) {
  const tagger = await open(model, options);
  const found = await tagger.tag(notes.map((note) => note.text)).finally(tagger.close);
  const tally = new Tally();
  notes.forEach((note, i) => tally.add(note.spans, found[i]));
  return tally.scores().total.f1;
}
