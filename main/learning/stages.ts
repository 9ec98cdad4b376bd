import { packParts, unpackParts } from "./archive.ts";
import type { Parts } from "./parts.ts";
import type { TrainingRun } from "./training.ts";

/**
 * Cuts a run into stages, each with its share of the progress bar. A checkpoint holds the results
 * of the finished stages, so a resumed run skips them.
 */
export class Stages {
  readonly #run: TrainingRun;
  readonly #finished: Parts;
  #resumeFrom: Uint8Array | undefined;
  #count = 0;
  #fraction = 0;

  constructor(run: TrainingRun) {
    const { current, ...finished } = run.resumeFrom ? unpackParts(run.resumeFrom) : ({} as Parts);
    this.#run = run;
    this.#finished = finished;
    this.#resumeFrom = current;
  }

  /** The run for the next stage, whose result nothing later needs to resume. */
  last(share = 1 - this.#fraction): TrainingRun {
    const { report, saveCheckpoint } = this.#run;
    const [before, resumeFrom] = [this.#fraction, this.#resumeFrom];
    this.#fraction += share;
    this.#resumeFrom = undefined;
    return {
      ...this.#run,
      resumeFrom,
      report: (progress) => report({ ...progress, fraction: before + share * progress.fraction }),
      saveCheckpoint:
        saveCheckpoint && ((current) => saveCheckpoint(packParts({ ...this.#finished, current }))),
    };
  }

  async next(share: number, work: (run: TrainingRun) => Promise<Parts>): Promise<Parts> {
    const name = `stage${this.#count++}`;
    if (name in this.#finished) {
      this.#fraction += share;
      return unpackParts(this.#finished[name]);
    }
    const result = await work(this.last(share));
    if (this.#run.saveCheckpoint) {
      this.#finished[name] = packParts(result);
      await this.#run.saveCheckpoint(packParts(this.#finished));
    }
    return result;
  }
}
