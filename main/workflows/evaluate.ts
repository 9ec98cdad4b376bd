import { trainedOn } from "../learning/fingerprints.ts";
import type { Model } from "../learning/model-file.ts";
import { chunkerFor } from "../recipes/bow/chunker.ts";
import { Frequencies, wordsOf } from "../recipes/bow/words.ts";
import { boundariesOf, onGoldBoundaries } from "../scoring/classification.ts";
import { mapCategories } from "../scoring/mapping.ts";
import { noteF1, Tally } from "../scoring/scores.ts";
import { widenToPhrases } from "../scoring/widening.ts";
import { wilcoxon } from "../scoring/wilcoxon.ts";
import type { Span } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import type { Stream } from "./batches.ts";
import type { Comparison, Evaluation, ScoringMode } from "./results.ts";
import { tagNotes, type Machine } from "./tag.ts";

/** What one model or layer says of a note. */
interface Answer {
  spans: Span[];
  /** Whether the model learned from this note; missing if that is unknown. */
  trained?: boolean;
}

/** A note that the gold covers, with an answer from each system that is being scored. */
export interface Case {
  text: string;
  gold: Span[];
  answers: Answer[];
}

export interface Scoring {
  mode: ScoringMode;
  merge: { from: string; to: string }[];
  includeTrained: boolean;
}

export function missingPredictions(missing: number, total: number): UserError {
  const message = `There is no prediction for ${missing} of the gold's ${total} notes. Tag all of them, then score again.`;
  return new UserError("missing-predictions", message);
}

export function allTrained(notes: number): UserError {
  const message = `The model was trained on all ${notes} of the gold's notes, so a score would flatter it. Use other notes.`;
  return new UserError("all-trained", message);
}

/** Adds a model's answer to each case. */
export async function* answeredBy(
  cases: Stream<Case>,
  model: Model,
  mode: ScoringMode,
  machine: Machine,
): AsyncGenerator<Case> {
  const isTrained = trainedOn(model);
  const classifying = mode === "classification";
  const batches = tagNotes(cases, model, machine, (tagger, texts, batch) =>
    classifying
      ? tagger.classify(
          texts,
          batch.map(({ gold }) => boundariesOf(gold)),
        )
      : tagger.tag(texts),
  );
  for await (const { notes, spans } of batches) {
    yield* notes.map(({ text, gold, answers }, i) => {
      const found = classifying ? onGoldBoundaries(gold, spans[i]) : spans[i];
      return { text, gold, answers: [...answers, { spans: found, trained: isTrained?.(text) }] };
    });
  }
}

/** Any other model, or the Swedish chunker on another language, would give a meaningless score. */
async function checkChunker(chunker: Model, sample: Case[]): Promise<void> {
  const frequencies = new Frequencies();
  for (const { text } of sample) frequencies.add(wordsOf(text));
  await chunkerFor(chunker, frequencies);
}

/** Widens each case's gold to the noun phrases that a chunker finds. */
export async function* widenedBy(
  cases: Stream<Case>,
  chunker: Model,
  machine: Machine,
): AsyncGenerator<Case> {
  let isChecked = false;
  for await (const { notes, spans } of tagNotes(cases, chunker, machine)) {
    if (!isChecked) await checkChunker(chunker, notes);
    isChecked = true;
    yield* notes.map((note, i) => ({ ...note, gold: widenToPhrases(note.gold, spans[i]) }));
  }
}

interface System {
  tally: Tally;
  f1s: number[];
  trainedOn?: number;
}

/** Scores every system on the same notes: a note that any was trained on is left out for all. */
async function scoreAll(
  cases: Stream<Case>,
  { mode, merge, includeTrained }: Scoring,
): Promise<{ evaluation: Evaluation; f1s: number[] }[]> {
  const mapping = Object.fromEntries(merge.map(({ from, to }) => [from, to]));
  const mapped = (spans: Span[]): Span[] =>
    merge.length > 0 ? mapCategories(spans, mapping) : spans;
  const systems: System[] = [];
  let notes = 0;
  let leftOut = 0;
  for await (const { gold, answers } of cases) {
    const isLeftOut = !includeTrained && answers.some((answer) => answer.trained);
    if (isLeftOut) leftOut++;
    else notes++;
    answers.forEach(({ spans, trained }, i) => {
      const system = (systems[i] ??= { tally: new Tally(), f1s: [] });
      if (trained !== undefined) system.trainedOn = (system.trainedOn ?? 0) + Number(trained);
      if (!isLeftOut) system.f1s.push(noteF1(system.tally.add(mapped(gold), mapped(spans))));
    });
  }
  if (notes === 0 && leftOut > 0) throw allTrained(leftOut);
  if (notes === 0)
    throw new UserError("no-gold", "The gold has no annotated notes to score against.");
  return systems.map(({ tally, f1s, trainedOn: overlap }) => {
    const { total, categories } = tally.scores();
    const rows = Object.entries(categories).map(([category, score]) => ({ category, ...score }));
    return {
      f1s,
      evaluation: { mode, total, categories: rows, notes, trainedOn: overlap, leftOut },
    };
  });
}

export async function evaluate(cases: Stream<Case>, scoring: Scoring): Promise<Evaluation> {
  return (await scoreAll(cases, scoring))[0].evaluation;
}

export async function compare(cases: Stream<Case>, scoring: Scoring): Promise<Comparison> {
  const [first, second] = await scoreAll(cases, scoring);
  const { statistic, p } = wilcoxon(first.f1s, second.f1s);
  const winsOf = (own: number[], other: number[]): number =>
    own.filter((f1, i) => f1 > other[i]).length;
  return {
    first: first.evaluation,
    second: second.evaluation,
    wilcoxon: { statistic, p },
    wins: { first: winsOf(first.f1s, second.f1s), second: winsOf(second.f1s, first.f1s) },
  };
}
