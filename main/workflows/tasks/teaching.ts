import { trainedOn } from "../../learning/fingerprints.ts";
import type { Case } from "../../scoring/cases.ts";
import type { LearningPoint } from "../../store/work-records.ts";
import { answeredBy, evaluate } from "../evaluate.ts";
import type { Host, Report } from "./host.ts";
import { annotated, storedModel, storedNotes } from "./stored.ts";

export type Round = Pick<LearningPoint, "model" | "name" | "reviewed">;

const MACHINE = { threads: 1, device: "cpu" } as const;

/** Those of the models that learned from the labels of any of the notes. */
export async function trainedOnNotes(
  { notes, models }: { notes: number[]; models: number[] },
  host: Host,
): Promise<number[]> {
  const texts = await Array.fromAsync(storedNotes(host, notes), ({ text }) => text);
  const found: number[] = [];
  for (const id of models) {
    const isTrained = trainedOn(await storedModel(host, id));
    if (isTrained && texts.some(isTrained)) found.push(id);
  }
  return found;
}

/** Every round is scored on the same notes: those of the sample that none of them has learned. */
export async function learningCurve(
  { sample, rounds }: { sample: number; rounds: Round[] },
  host: Host,
  report: Report,
): Promise<{ notes: number; leftOut: number; points: LearningPoint[] }> {
  const stored = await Array.fromAsync(
    storedNotes(host, await host.noteIds({ layer: sample }), { layers: [sample] }),
  );
  let cases = stored
    .filter(({ layers }) => layers[0])
    .map(annotated)
    .map(({ text, meta, spans }): Case => ({ text, meta, gold: spans, answers: [] }));
  for (const [i, { model }] of rounds.entries()) {
    report({ stage: "scoring", fraction: i / rounds.length });
    cases = await Array.fromAsync(answeredBy(cases, await storedModel(host, model), MACHINE));
  }
  const unseen = cases.filter(({ answers }) => !answers.some(({ trained }) => trained));
  const points: LearningPoint[] = [];
  for (const [i, round] of unseen.length > 0 ? rounds.entries() : []) {
    const own = unseen.map((each) => ({ ...each, answers: [each.answers[i]] }));
    const trial = { gold: { name: "" }, systems: [round], cases: own };
    const { systems } = await evaluate(trial, { mode: "strict", merge: [], includeTrained: false });
    const { precision, recall, f1, intervals } = systems[0].modes.find(
      ({ mode }) => mode === "strict",
    )!.total;
    points.push({ ...round, precision, recall, f1, interval: intervals.f1 });
  }
  return { notes: unseen.length, leftOut: cases.length - unseen.length, points };
}
