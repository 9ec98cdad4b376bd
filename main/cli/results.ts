import type { Neighbour } from "../learning/embeddings.ts";
import type { ModelCard } from "../learning/model-file.ts";
import type { Written } from "../workflows/results.ts";
import { printTable, tell } from "./output.ts";
import { deviceName } from "./progress.ts";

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

export function tellWritten({ uncovered, lostSpans, plainNegated, split }: Written): void {
  const counts: [string, number | undefined][] = [
    ["Notes left out, as they lack labels", uncovered],
    ["Nested, overlapping or discontinuous spans that could not be written whole", lostSpans],
    ["Negated spans that were written as plain ones", plainNegated],
    ["Notes that name no patient, and so were split one by one", split?.withoutPatient],
  ];
  if (split) {
    const parts = Object.entries(split.notes).map(([name, notes]) => `${name} ${notes}`);
    tell(`Notes in each part: ${parts.join(", ")}.`);
  }
  for (const [what, count] of counts) if (count) tell(`${what}: ${count}.`);
}
