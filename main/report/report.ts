import type * as Scored from "../scoring/evaluation.ts";
import type { Renaming } from "../scoring/mapping.ts";
import { UserError } from "../text/user-error.ts";

type Made = Pick<Scored.Maker, "hash" | "folds" | "int8">;

export interface ReportedModel extends Made {
  name: string;
  /** Gold notes that it was trained on, or that nobody can tell. */
  trainedOn: number | "unknown";
  ignored: number;
  modes: Scored.ModeScores[];
  confusion: Scored.ConfusionCell[];
  curve: Scored.CurvePoint[];
  novelty?: { seen: Scored.Row; unseen: Scored.Row };
}

/** All that leaves: numbers, hashes, and names that the user has seen. */
export interface Report {
  version: string;
  date: string;
  mode: Scored.ScoringMode;
  gold: {
    name: string;
    notes: number;
    patients: number | "unknown";
    leftOut: number;
    ignored: number;
    prefilledBy: Made | "none" | "unknown";
  };
  mapping: Renaming[];
  models: ReportedModel[];
  comparison?: Scored.Comparison;
  breakdown?: { field: string; groups: Scored.Group[] };
}

/** A name in the evaluation, and what the report calls it. */
export interface Name {
  kind: "layer" | "category" | "field" | "group";
  original: string;
  shown: string;
}

type Rename = (kind: Name["kind"], original: string, neutral?: string) => string;

/** Copies field by field, so that nothing added to an evaluation can leave unasked. */
function build(evaluation: Scored.Evaluation, rename: Rename, date: string): Report {
  const { gold, systems, comparison, breakdown } = evaluation;
  const category = <Given extends string | null>(name: Given): Given =>
    (name === null ? name : rename("category", name)) as Given;
  const renamed = <Line extends { category: string }>(lines: Line[]): Line[] =>
    lines.map((line) => ({ ...line, category: category(line.category) }));
  const made = ({ hash, folds, int8 }: Made): Made => ({ hash, folds, int8 });
  const groups = Array.isArray(breakdown?.shareable) && breakdown.shareable;
  return {
    version: evaluation.version,
    date,
    mode: evaluation.mode,
    gold: {
      // Layers are named after files, and files after patients or wards.
      name: rename("layer", gold.name, "Gold"),
      notes: evaluation.notes,
      patients: evaluation.patients || "unknown",
      leftOut: evaluation.leftOut,
      ignored: evaluation.ignoredGold,
      prefilledBy:
        gold.prefilledBy === null ? "none" : gold.prefilledBy ? made(gold.prefilledBy) : "unknown",
    },
    models: systems.map(({ novelty, ...system }, i) => ({
      name: rename("layer", system.name, systems.length > 1 ? `Model ${"AB"[i]}` : "Model"),
      ...made(system),
      trainedOn: system.trainedOn ?? "unknown",
      ignored: system.ignored,
      modes: system.modes.map((scores) => ({ ...scores, categories: renamed(scores.categories) })),
      confusion: system.confusion.map((cell) => ({
        gold: category(cell.gold),
        predicted: category(cell.predicted),
        count: cell.count,
      })),
      curve: system.curve,
      novelty: novelty?.shareable ? { seen: novelty.seen, unseen: novelty.unseen } : undefined,
    })),
    mapping: evaluation.mapping.map(({ from, to }) => ({ from: category(from), to: category(to) })),
    comparison: comparison && {
      difference: {
        ...comparison.difference,
        categories: renamed(comparison.difference.categories),
      },
      wilcoxon: comparison.wilcoxon,
      wins: comparison.wins,
    },
    breakdown: groups
      ? {
          field: rename("field", breakdown!.field),
          groups: groups.map(({ name, notes, scores }, i) => ({
            name: name && rename("group", name, `Group ${i + 1}`),
            notes,
            scores,
          })),
        }
      : undefined,
  };
}

/** A layer is known by its place, since a file can be both the gold and the predictions. */
const keyOf = (kind: string, original: string, neutral = ""): string =>
  `${kind} ${kind === "layer" ? neutral : original}`;

function namesByKey(evaluation: Scored.Evaluation): Map<string, Name> {
  const names = new Map<string, Name>();
  const record: Rename = (kind, original, neutral) => {
    names.set(keyOf(kind, original, neutral), { kind, original, shown: neutral ?? original });
    return original;
  };
  build(evaluation, record, "");
  return names;
}

/** Every name that the report would hold. Layers and groups start with neutral ones. */
export function namesOf(evaluation: Scored.Evaluation): Name[] {
  return [...namesByKey(evaluation).values()];
}

/** `names` are those of `namesOf`, in the same order, as the user left them. */
export function reportOf(evaluation: Scored.Evaluation, names: Name[], now: Date): Report {
  const shown = names.map((name) => name.shown.trim());
  const distinct = new Set(names.map(({ kind }, i) => `${kind} ${shown[i]}`));
  if (shown.includes("") || distinct.size < names.length) {
    throw new UserError("bad-name", "Give each layer, category and group a name of its own.");
  }
  const byKey = new Map([...namesByKey(evaluation).keys()].map((key, i) => [key, shown[i]]));
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return build(
    evaluation,
    (...name) => byKey.get(keyOf(...name))!,
    local.toISOString().slice(0, 10),
  );
}
