import { linesOf } from "../report/report-tables.ts";
import { pValue, range, signed } from "../report/words.ts";
import type { Scoring } from "../scoring/cases.ts";
import type { Estimate, Evaluation, Row, SystemResult } from "../scoring/evaluation.ts";
import { proposeMapping } from "../scoring/proposals.ts";
import type { ScoringOptions } from "./options.ts";
import { clearStatus, plain, print, printJson, printTable, tell } from "./output.ts";
import { writeReports } from "./reports.ts";

export function scoringOf(options: ScoringOptions): Scoring {
  const { mode, merge = [], ignore = [], includeTrained = false, by } = options;
  return {
    mode,
    merge: [...merge, ...ignore.map((from) => ({ from, to: null }))],
    includeTrained,
    by,
  };
}

/** Mentions are left out, since the output may well be passed on. */
function asJson(evaluation: Evaluation, index: number): object {
  const { mode, notes, patients, leftOut, ignoredGold, breakdown, systems } = evaluation;
  const { modes, trainedOn, ignored, hash, confusion, curve, novelty } = systems[index];
  const [first, ...others] = modes.map(({ total, macro, categories }) => ({
    total,
    categories: Object.fromEntries(categories.map(({ category, ...row }) => [category, row])),
    macro,
  }));
  return {
    ...first,
    mode,
    notes,
    patients,
    trainedOn,
    leftOut,
    ignoredGold,
    ignored,
    hash,
    prefilledBy: evaluation.gold.prefilledBy,
    otherModes: Object.fromEntries(others.map((table, i) => [modes[i + 1].mode, table])),
    confusion,
    curve,
    novelty,
    groups: breakdown?.groups.map(({ scores, ...group }) => ({ ...group, ...scores[index] })),
  };
}

function row(name: string, value: Estimate | Row): (string | number)[] {
  const ratios = [value.precision, value.recall, value.f1].map((ratio) => ratio.toFixed(4));
  const counts = "gold" in value ? [value.gold, value.found, value.correct] : ["", "", ""];
  return [name, ...ratios, ...counts, range(value.intervals.f1)];
}

function overlapOf({ trainedOn }: SystemResult, leftOut: number): string {
  const left = leftOut > 0 ? ` Left out, as used in training: ${leftOut}.` : "";
  if (trainedOn === undefined) return `${left} Overlap unknown.`;
  return left || (trainedOn > 0 ? ` Included, though used in training: ${trainedOn}.` : "");
}

function suggestMapping({ modes: [{ categories }] }: SystemResult): void {
  const namesWith = (count: "gold" | "found"): string[] =>
    categories.filter((each) => each[count] > 0).map(({ category }) => category);
  const [found, gold] = [namesWith("found"), namesWith("gold")];
  const lacking = found.filter((category) => !gold.includes(category));
  if (lacking.length === 0) return;
  const likely = proposeMapping(found, gold).map(({ from, to }) => `--merge "${from}=${to}"`);
  tell(
    `The gold has no ${lacking.join(", ")}. Try ${likely.join(" ") || "--merge THEIRS=GOLD or --ignore"}.`,
  );
}

async function printSystem(evaluation: Evaluation, index: number, errors?: boolean): Promise<void> {
  const { mode, notes, patients, leftOut, ignoredGold, breakdown } = evaluation;
  const system = evaluation.systems[index];
  const {
    modes: [scores, ...others],
    novelty,
  } = system;
  await printTable(
    [
      ["category", "precision", "recall", "F1", "gold", "found", "correct", "95% interval of F1"],
      ...scores.categories.map((each) => row(each.category, each)),
      row("total", scores.total),
      row("macro average", scores.macro),
      [],
      ...others.map((other) => row(`mode ${other.mode}`, other.total)),
      ...(novelty
        ? [row("seen mentions", novelty.seen), row("unseen mentions", novelty.unseen)]
        : []),
      ...(breakdown?.groups ?? []).map(({ name, scores: rows }) =>
        row(`${breakdown!.field}: ${name ?? "all others"}`, rows[index]),
      ),
    ],
    1,
  );
  const of = patients > 0 ? `, of ${patients} patients` : "";
  const { prefilledBy } = evaluation.gold;
  const prefilled = prefilledBy ? ` Gold pre-filled by: ${plain(prefilledBy.name)}.` : "";
  const ignored = ignoredGold > 0 ? ` Gold spans ignored: ${ignoredGold}.` : "";
  await print(
    `Mode: ${mode}. Notes scored: ${notes}${of}.${overlapOf(system, leftOut)}${ignored}${prefilled}\n`,
  );
  if (!errors) return;
  const lists = { missed: system.misses, spurious: system.falseFinds };
  for (const [kind, mistakes] of Object.entries(lists)) {
    const rows = mistakes.map(({ mention, category, count }) => [mention, category, count]);
    await printTable([[], [kind, "category", "times"], ...rows], 2);
  }
}

async function printComparison(evaluation: Evaluation, errors?: boolean): Promise<void> {
  const { difference, wins, wilcoxon } = evaluation.comparison!;
  for (const [i, { name }] of evaluation.systems.entries()) {
    await print(`${plain(name)}\n`);
    await printSystem(evaluation, i, errors);
    await print("\n");
  }
  const rows = linesOf(difference).map(({ label, value }) => [
    label,
    signed(value.f1),
    range(value.intervals.f1, signed),
  ]);
  await printTable([["first minus second", "F1", "95% interval"], ...rows], 1);
  const units = evaluation.patients > 0 ? "patients" : "notes";
  await print(
    `The first has the higher F1 on ${wins.first} ${units}, and the second on ${wins.second}.\n`,
  );
  await print(`Wilcoxon signed-rank test: W = ${wilcoxon.statistic}, ${pValue(wilcoxon.p)}\n`);
}

/** Prints the scores of one system or two, and writes the reports asked for. */
export async function printEvaluation(
  evaluation: Evaluation,
  options: ScoringOptions = { mode: evaluation.mode },
): Promise<void> {
  const { systems, comparison } = evaluation;
  clearStatus();
  systems.forEach(suggestMapping);
  if (options.json) {
    const [first, second] = systems.map((_, i) => asJson(evaluation, i));
    const names = systems.map(({ name }) => name);
    await printJson(comparison ? { names, first, second, ...comparison } : first);
  } else if (comparison) await printComparison(evaluation, options.errors);
  else await printSystem(evaluation, 0, options.errors);
  await writeReports(evaluation, options);
}
