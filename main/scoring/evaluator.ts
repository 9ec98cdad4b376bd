import { Bootstrap, difference, type Sampled } from "./bootstrap.ts";
import { isLeftOut, type Case, type Scoring, type System } from "./cases.ts";
import type { Breakdown, Comparison, Findings, Group } from "./evaluation.ts";
import { groupOf, Groups, type Part } from "./groups.ts";
import { merged } from "./ledger.ts";
import { countIgnored, mappingOf, type CategoryMapping } from "./mapping.ts";
import { Scorecard, type SampledTable } from "./scorecard.ts";
import { noteF1 } from "./scores.ts";
import { Units, type Dice } from "./units.ts";
import { wilcoxon } from "./wilcoxon.ts";

function compare(cards: Scorecard[], [a, b]: SampledTable[], none: Sampled): Comparison {
  const [first, second] = cards.map(({ byUnit }) => byUnit.map(noteF1));
  const { statistic, p } = wilcoxon(first, second);
  const winsOf = (own: number[], other: number[]): number =>
    own.filter((f1, i) => f1 > other[i]).length;
  const names = [...new Set([...a.categories.keys(), ...b.categories.keys()])].sort();
  return {
    difference: {
      total: difference(a.total, b.total),
      macro: difference(a.macro, b.macro),
      categories: names.map((category) => ({
        category,
        ...difference(a.categories.get(category) ?? none, b.categories.get(category) ?? none),
      })),
    },
    wilcoxon: { statistic, p },
    wins: { first: winsOf(first, second), second: winsOf(second, first) },
  };
}

/** Scores one or two systems on a stream of notes, in one pass. */
export class Evaluator {
  readonly #scoring: Scoring;
  readonly #dice: Dice;
  readonly #mapping: CategoryMapping;
  readonly #cards: Scorecard[];
  readonly #units: Units;
  readonly #groups: Groups;
  readonly #fields = new Set<string>();
  readonly #counts = { notes: 0, leftOut: 0, ignoredGold: 0 };

  constructor(systems: System[], scoring: Scoring, dice: Dice) {
    this.#scoring = scoring;
    this.#dice = dice;
    this.#mapping = mappingOf(scoring.merge);
    this.#cards = systems.map((system) => new Scorecard(system, scoring.mode, this.#mapping));
    this.#units = new Units(dice);
    this.#groups = new Groups(scoring.by ?? "");
  }

  add(note: Case): void {
    const { answers, meta } = note;
    this.#cards.forEach((card, i) => {
      const { trained } = answers[i];
      if (trained !== undefined) card.trainedOn = (card.trainedOn ?? 0) + Number(trained);
    });
    if (isLeftOut(note, this.#scoring)) {
      this.#counts.leftOut++;
      return;
    }
    this.#counts.notes++;
    this.#counts.ignoredGold += countIgnored(note.gold, this.#mapping);
    for (const field in meta) this.#fields.add(field);
    const unit = this.#units.of(meta);
    const group = this.#scoring.by && groupOf(meta, this.#scoring.by);
    if (group !== undefined) this.#groups.add(group, unit);
    this.#cards.forEach((card, i) => card.add(note, answers[i], unit, group));
  }

  finish(): Findings {
    const { mode, by } = this.#scoring;
    const bootstrap = new Bootstrap(this.#units.blocks, this.#dice);
    const finished = this.#cards.map((card) => card.finish(bootstrap));
    const tables = finished.map(({ table }) => table);
    return {
      mode,
      mapping: Object.entries(this.#mapping).map(([from, to]) => ({ from, to })),
      ...this.#counts,
      patients: this.#units.patients,
      fields: [...this.#fields].sort(),
      systems: finished.map(({ result }) => result),
      breakdown: by ? this.#breakdown(by, bootstrap) : undefined,
      comparison:
        tables.length > 1 ? compare(this.#cards, tables, bootstrap.sample(new Map())) : undefined,
    };
  }

  #breakdown(field: string, bootstrap: Bootstrap): Breakdown {
    const scored = (part: Part): Group => ({
      name: part.name,
      notes: this.#groups.notesIn(part),
      scores: this.#cards.map(
        ({ byGroup }) =>
          bootstrap.sample(merged(part.values.map((it) => byGroup.column(it)))).value,
      ),
    });
    const shareable = this.#groups.shareable();
    return {
      field,
      groups: this.#groups.all().map(scored),
      shareable: typeof shareable === "string" ? shareable : shareable.map(scored),
    };
  }
}
