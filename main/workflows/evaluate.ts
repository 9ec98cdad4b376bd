import { seenInTraining, trainedOn } from "../learning/fingerprints.ts";
import type { Model } from "../learning/model-file.ts";
import { Random } from "../learning/random.ts";
import { chunkerFor } from "../recipes/bow/chunker.ts";
import { Frequencies, wordsOf } from "../recipes/bow/words.ts";
import type { Case, Scoring, System } from "../scoring/cases.ts";
import { boundariesOf } from "../scoring/classification.ts";
import type { Evaluation, GoldOrigin } from "../scoring/evaluation.ts";
import { Evaluator } from "../scoring/evaluator.ts";
import { widenToPhrases } from "../scoring/widening.ts";
import { UserError } from "../text/user-error.ts";
import type { Stream } from "./batches.ts";
import type { Machine } from "./machine.ts";
import { PACKAGE } from "./package.ts";
import { tagNotes } from "./tag.ts";

export function missingPredictions(missing: number, total: number): UserError {
  const message = `There is no prediction for ${missing} of the gold's ${total} notes. Tag all of them, then score again.`;
  return new UserError("missing-predictions", message);
}

export function allTrained(notes: number): UserError {
  const message = `The model was trained on all ${notes} of the gold's notes, so a score would flatter it. Use other notes, or cross-validate.`;
  return new UserError("all-trained", message);
}

export function noGold(): UserError {
  return new UserError("no-gold", "The gold has no annotated notes to score against.");
}

export function systemOf(maker: System, model?: Model): System {
  return { ...maker, hasSeen: model && seenInTraining(model) };
}

/** Adds a model's answer to each case. */
export async function* answeredBy(
  cases: Stream<Case>,
  model: Model,
  machine: Machine,
): AsyncGenerator<Case> {
  const isTrained = trainedOn(model);
  for await (const { notes, spans } of tagNotes(cases, model, machine)) {
    yield* notes.map((note, i) => {
      const answer = { spans: spans[i], trained: isTrained?.(note.text) };
      return { ...note, answers: [...note.answers, answer] };
    });
  }
}

/** Adds, to the answer at `index`, the model's categories for the gold's ranges. */
export async function* classifiedBy(
  cases: Stream<Case>,
  model: Model,
  index: number,
  machine: Machine,
): AsyncGenerator<Case> {
  const batches = tagNotes(cases, model, machine, (tagger, texts, batch) =>
    tagger.classify(
      texts,
      batch.map(({ gold }) => boundariesOf(gold)),
    ),
  );
  for await (const { notes, spans } of batches) {
    yield* notes.map(({ answers, ...note }, i) => ({
      ...note,
      answers: answers.with(index, { ...answers[index], classified: spans[i] }),
    }));
  }
}

/** Any other model, or the Swedish chunker on another language, would give a meaningless score. */
async function checkChunker(chunker: Model, sample: Case[]): Promise<void> {
  const frequencies = new Frequencies();
  for (const { text } of sample) frequencies.add(wordsOf(text));
  await chunkerFor(chunker, frequencies);
}

/** Adds each case's gold as widened to the noun phrases that a chunker finds. */
export async function* widenedBy(
  cases: Stream<Case>,
  chunker: Model,
  machine: Machine,
): AsyncGenerator<Case> {
  let isChecked = false;
  for await (const { notes, spans } of tagNotes(cases, chunker, machine)) {
    if (!isChecked) await checkChunker(chunker, notes);
    isChecked = true;
    yield* notes.map((note, i) => ({ ...note, widened: widenToPhrases(note.gold, spans[i]) }));
  }
}

/** All that is scored: each case has an answer from each system, in their order. */
export interface Trial {
  gold: GoldOrigin;
  systems: System[];
  cases: Stream<Case>;
}

export async function evaluate(
  { gold, systems, cases }: Trial,
  scoring: Scoring,
): Promise<Evaluation> {
  const evaluator = new Evaluator(systems, scoring, new Random(1));
  for await (const note of cases) evaluator.add(note);
  const findings = evaluator.finish();
  const { notes, leftOut, fields } = findings;
  if (notes === 0) throw leftOut > 0 ? allTrained(leftOut) : noGold();
  if (scoring.by && !fields.includes(scoring.by)) {
    const known = fields.length > 0 ? `They have: ${fields.join(", ")}.` : "They have no metadata.";
    throw new UserError("no-field", `The notes have no field "${scoring.by}". ${known}`);
  }
  return { ...findings, gold, version: PACKAGE.version };
}
