import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { packParts, unpackParts } from "../../learning/archive.ts";
import { Lbfgs } from "../../learning/lbfgs.ts";
import { jsonPart, readJson, type Parts } from "../../learning/parts.ts";
import type { Split } from "../../learning/splits.ts";
import type { LossPoint, TrainingRun } from "../../learning/training.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import { Likelihood } from "./likelihood.ts";
import { sentencesOf, type Reading, type Sentence } from "./sentences.ts";
import type { Weights } from "./weights.ts";

/** The strengths that are compared. The first wins a tie, and serves when nothing can be held out. */
const STRENGTHS = [0.15, 0.75, 0.03];
/** A fit ends when this many iterations lower the loss by less than this share. */
const PATIENCE = 10;
const LEAST_GAIN = 0.02;
const POINT_EVERY = 5;
const CHECKPOINT_EVERY = 20;

const SCORES = "scores.json";

function tokensOf(sentences: Sentence[]): number {
  return sentences.reduce((sum, { tags, copies }) => sum + tags.length * copies, 0) || 1;
}

function hasSettled(losses: number[]): boolean {
  return losses.length > PATIENCE && losses.at(-1)! >= (1 - LEAST_GAIN) * losses.at(-1 - PATIENCE)!;
}

/** A run of fits, one for each strength to compare and then the last, that can resume anywhere. */
export class Training {
  private readonly reading: Reading;
  private readonly iterations: number;
  private readonly run: TrainingRun;
  /** The held-out F1 of each strength tried so far. */
  private readonly scores: number[];
  private saved: Parts | undefined;
  private fits = 1;

  constructor(reading: Reading, iterations: number, run: TrainingRun) {
    this.reading = reading;
    this.iterations = iterations;
    this.run = run;
    this.saved = run.resumeFrom && unpackParts(run.resumeFrom);
    this.scores = this.saved ? readJson(this.saved, SCORES, z.array(z.number())) : [];
  }

  /** The strength with the best strict F1 on the held-out notes. */
  async chooseStrength({ training, heldOut }: Split<AnnotatedNote>): Promise<number> {
    if (!heldOut.some((note) => note.spans.length > 0)) return STRENGTHS[0];
    const { scores } = this;
    this.fits += STRENGTHS.length;
    const likelihood = new Likelihood(training, this.reading);
    const validation = sentencesOf(heldOut, this.reading, (key) =>
      likelihood.weights.index.idOf(key),
    );
    for (const strength of STRENGTHS.slice(scores.length)) {
      await this.fit(likelihood, strength, validation);
      scores.push(likelihood.f1(validation));
    }
    return STRENGTHS[scores.indexOf(Math.max(...scores))];
  }

  async finalWeights(notes: AnnotatedNote[], strength: number): Promise<Weights> {
    const likelihood = new Likelihood(notes, this.reading);
    await this.fit(likelihood, strength);
    this.run.report({ stage: "training", fraction: 1 });
    return likelihood.weights;
  }

  /** Leaves the likelihood's weights at the best point that it finds. */
  private async fit(
    likelihood: Likelihood,
    strength: number,
    validation?: Sentence[],
  ): Promise<void> {
    const { iterations, run, scores } = this;
    const optimizer = new Lbfgs(likelihood.problem(strength), this.saved);
    this.saved = undefined;
    const pointAt = (epoch: number): LossPoint => {
      const training = likelihood.latest / tokensOf(likelihood.sentences);
      if (!validation) return { epoch, training };
      const series = `regularisation ${strength}`;
      return {
        series,
        epoch,
        training,
        validation: likelihood.loss(validation) / tokensOf(validation),
      };
    };
    const { losses } = optimizer;
    while (losses.length <= iterations && !hasSettled(losses) && optimizer.step()) {
      const epoch = losses.length - 1;
      const point = epoch % POINT_EVERY === 0 ? pointAt(epoch) : undefined;
      const fraction = (scores.length + epoch / iterations) / this.fits;
      run.report({ stage: validation ? "tuning" : "training", fraction, point });
      if (epoch % CHECKPOINT_EVERY === 0) {
        await run.saveCheckpoint?.(packParts({ ...optimizer.save(), [SCORES]: jsonPart(scores) }));
      }
      // Lets progress out, and a request to stop in.
      await setImmediate();
    }
    likelihood.moveTo(optimizer.point);
  }
}
