import type { Report, ReportedModel } from "./report.ts";
import { whole } from "./words.ts";

function originOf(
  { hash, folds, int8 }: Pick<ReportedModel, "hash" | "folds" | "int8">,
  unknown = "Predictions made elsewhere",
): string {
  if (folds) return `${folds}-fold cross-validation`;
  if (!hash) return unknown;
  return `Model file with SHA-256 ${hash}${int8 ? ", run in int8 instead of its own precision" : ""}`;
}

function overlapOf({ trainedOn }: ReportedModel, leftOut: number): string {
  if (trainedOn === "unknown") return "Overlap unknown";
  if (trainedOn === 0) return "None";
  return `${whole(trainedOn)}, ${leftOut > 0 ? "left out" : "included in the scores"}`;
}

/** What was scored and how, as the page and the CSV file both state it. */
export function factsOf({
  gold,
  models,
  mapping,
}: Report): [label: string, value: string | number][] {
  const { patients, prefilledBy } = gold;
  const prefilled = { none: "No model", unknown: "Unknown: it was made elsewhere" };
  const renamings = mapping.map(
    ({ from, to }) => `${from} ${to === null ? "ignored" : `as ${to}`}`,
  );
  return [
    ["Annotations", gold.name],
    ["Notes scored", gold.notes],
    ["Patients", patients === "unknown" ? "Unknown" : patients],
    ["Gold spans scored", models[0].modes[0].total.gold],
    ["Gold spans ignored", gold.ignored],
    [
      "Gold pre-filled by",
      typeof prefilledBy === "string"
        ? prefilled[prefilledBy]
        : originOf(prefilledBy, "Several models, or predictions made elsewhere"),
    ],
    ["Category mapping", renamings.join("; ") || "None"],
    ["Notes left out", gold.leftOut],
    ...models.flatMap((model): [string, string | number][] => [
      [model.name, originOf(model)],
      [`${model.name}: gold notes in its training`, overlapOf(model, gold.leftOut)],
      [`${model.name}: spans ignored`, model.ignored],
    ]),
  ];
}
