import type { Neighbour } from "../learning/embeddings.ts";
import type { ModelCard } from "../learning/model-file.ts";
import type { Scoring } from "../workflows/evaluate.ts";
import type { Comparison, Evaluation, Score } from "../workflows/results.ts";
import type { ScoringOptions } from "./options.ts";
import { clearStatus, plain, print, printJson, printTable, tell } from "./output.ts";
import { deviceName } from "./progress.ts";

export function scoringOf({ mode, merge = [], includeTrained = false }: ScoringOptions): Scoring {
  return { mode, merge, includeTrained };
}

function asJson({ total, categories, ...rest }: Evaluation): object {
  const byName = categories.map(({ category, ...score }) => [category, score]);
  return { total, categories: Object.fromEntries(byName) as object, ...rest };
}

function row(
  name: string,
  { precision, recall, f1, gold, found, correct }: Score,
): (string | number)[] {
  return [name, ...[precision, recall, f1].map((ratio) => ratio.toFixed(4)), gold, found, correct];
}

function overlapOf({ trainedOn, leftOut }: Evaluation): string {
  if (leftOut > 0) return ` Left out, as used in training: ${leftOut}.`;
  if (trainedOn === undefined) return " Overlap with training unknown.";
  return trainedOn > 0 ? ` Included, though used in training: ${trainedOn}.` : "";
}

export async function printEvaluation(
  evaluation: Evaluation,
  { json }: { json?: boolean } = {},
): Promise<void> {
  const { mode, notes, total, categories } = evaluation;
  clearStatus();
  if (total.gold > 0 && total.found > 0 && !categories.some(({ gold, found }) => gold && found)) {
    tell("The gold and the predictions share no category. Match them with --merge THEIRS=GOLD.");
  }
  if (json) return printJson(asJson(evaluation));
  const header = ["category", "precision", "recall", "F1", "gold", "found", "correct"];
  await printTable(
    [header, ...categories.map((each) => row(each.category, each)), row("total", total)],
    1,
  );
  await print(`Mode: ${mode}. Notes scored: ${notes}.${overlapOf(evaluation)}\n`);
}

export async function printComparison(
  comparison: Comparison,
  names: string[],
  { json }: { json?: boolean },
): Promise<void> {
  const { first, second, wins, wilcoxon } = comparison;
  if (json)
    return printJson({ names, first: asJson(first), second: asJson(second), wins, wilcoxon });
  for (const [i, evaluation] of [first, second].entries()) {
    await print(`${plain(names[i])}\n`);
    await printEvaluation(evaluation);
    await print("\n");
  }
  await print(
    `The first has the higher F1 on ${wins.first} notes, and the second on ${wins.second}.\n`,
  );
  await print(
    `Wilcoxon signed-rank test: W = ${wilcoxon.statistic}, p = ${wilcoxon.p.toPrecision(3)}\n`,
  );
}

export async function printNeighbours(neighbours: Neighbour[]): Promise<void> {
  if (neighbours.length === 0) tell("The token is not in the vocabulary.");
  await printTable(
    neighbours.map(({ token, cosine }) => [token, cosine.toFixed(3)]),
    1,
  );
}

export function tellTrained(name: string, { recipe, categories, device }: ModelCard): void {
  tell(
    `Trained ${name} with ${recipe} on ${deviceName(device)}. Categories: ${categories.join(", ")}.`,
  );
}

export function tellLostSpans(count: number): void {
  if (count > 0)
    tell(`Nested, overlapping or discontinuous spans that could not be written whole: ${count}.`);
}
