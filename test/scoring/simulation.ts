import { Random } from "../../main/learning/random.ts";
import type { Case, Scoring } from "../../main/scoring/cases.ts";
import type { Findings, Interval } from "../../main/scoring/evaluation.ts";
import { Evaluator } from "../../main/scoring/evaluator.ts";
import type { Span } from "../../main/text/note.ts";
import { flatten, overlaps } from "../../main/text/spans.ts";

const CATEGORIES = ["disorder", "disorder", "disorder", "drug", "drug", "body"];
const LENGTH = 40;

export const STRICT: Scoring = { mode: "strict", merge: [], includeTrained: false };

export function findingsOf(cases: Case[], scoring: Partial<Scoring> = {}, seed = 1): Findings {
  const systems = cases[0].answers.map((_, i) => ({ name: `system ${i}` }));
  const evaluator = new Evaluator(systems, { ...STRICT, ...scoring }, new Random(seed));
  for (const note of cases) evaluator.add(note);
  return evaluator.finish();
}

/** Notes of 40 tokens and about four spans, which the systems miss, move, rename and add to. */
export function generatedCases(count: number, systems: number): Case[] {
  const random = new Random(count);
  const category = (): string => CATEGORIES[random.below(CATEGORIES.length)];
  const anySpan = (): Span => {
    const start = random.below(LENGTH - 4);
    return { start, end: start + 1 + random.below(3), category: category() };
  };
  const attempt = (span: Span): Span[] => {
    const wrong = [[], [{ ...span, end: span.end + 1 }], [{ ...span, category: category() }]];
    return [...wrong, [span, anySpan()]][random.below(12)] ?? [{ ...span }];
  };
  return Array.from({ length: count }, () => {
    const gold = flatten(Array.from({ length: random.below(11) }, anySpan));
    const answers = Array.from({ length: systems }, () => ({
      spans: flatten(gold.flatMap(attempt)),
    }));
    return { text: "abcdefghij".repeat(LENGTH / 10), gold, answers };
  });
}

/** Where no span touches two, nervaluate's choice of partner cannot differ from ours. */
export function isOneToOne({ gold, answers: [{ spans }] }: Case): boolean {
  const touchOne = (own: Span[], other: Span[]): boolean =>
    own.every((span) => other.filter((it) => overlaps(span, it)).length <= 1);
  return touchOne(gold, spans) && touchOne(spans, gold);
}

/** Each patient has a recall of their own, 0.75 on average, and the second system's is 0.1 lower. */
function patientCases(patients: number, random: Random, known: boolean): Case[] {
  return Array.from({ length: patients }, (_, patient) => {
    const recall = 0.5 + random.next() / 2;
    return Array.from({ length: 1 + random.below(6) }, (): Case => {
      const gold = Array.from({ length: random.below(12) }, (_, i) => ({
        start: 2 * i,
        end: 2 * i + 1,
        category: random.next() < 0.1 ? "rare" : "common",
      }));
      const answers = [recall, recall - 0.1].map((chance) => ({
        spans: gold.flatMap((span) => [
          ...(random.next() < chance ? [span] : []),
          ...(random.next() < 0.15 ? [{ ...span, start: span.end, end: span.end + 1 }] : []),
        ]),
      }));
      return { text: "", meta: known ? { patient: `p${patient}` } : undefined, gold, answers };
    });
  }).flat();
}

const trueF1 = (recall: number): number => (2 * recall) / (1 + recall + 0.15);

/** How often each interval holds the truth, over so many simulated studies. */
export function coverage(patients: number, studies: number, known = true): Record<string, number> {
  const random = new Random(patients);
  const tallies: Record<string, { held: number; given: number }> = {};
  for (let study = 0; study < studies; study++) {
    const { systems, comparison } = findingsOf(patientCases(patients, random, known), {}, study);
    const { total, macro, categories } = systems[0].modes[0];
    const rare = categories.find(({ category }) => category === "rare");
    const checks: Record<string, [Interval | undefined, number]> = {
      precision: [total.intervals.precision, 0.75 / 0.9],
      recall: [total.intervals.recall, 0.75],
      F1: [total.intervals.f1, trueF1(0.75)],
      "macro F1": [macro.intervals.f1, trueF1(0.75)],
      "rare category's F1": [rare?.intervals.f1, trueF1(0.75)],
      difference: [comparison!.difference.total.intervals.f1, trueF1(0.75) - trueF1(0.65)],
    };
    for (const [name, [interval, truth]] of Object.entries(checks)) {
      if (!interval) continue;
      const tally = (tallies[name] ??= { held: 0, given: 0 });
      tally.given++;
      if (interval[0] <= truth && truth <= interval[1]) tally.held++;
    }
  }
  return Object.fromEntries(
    Object.entries(tallies).map(([name, it]) => [name, it.held / it.given]),
  );
}
