import type { Neighbour } from "../learning/embeddings.ts";
import type { ModelCard } from "../learning/model-file.ts";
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

export function tellLostSpans(count: number): void {
  if (count > 0)
    tell(`Nested, overlapping or discontinuous spans that could not be written whole: ${count}.`);
}
