import type { Span } from "../text/note.ts";
import { macroAverage, type Bootstrap, type Sampled } from "./bootstrap.ts";
import { matchingsOf, mentionOf, type Answer, type Case, type System } from "./cases.ts";
import { ThresholdCurve } from "./curve.ts";
import { MODES, type Mistake, type Row, type ScoringMode } from "./evaluation.ts";
import type { ModeScores, SystemResult } from "./evaluation.ts";
import { isLargeEnough } from "./groups.ts";
import { addTo, Ledger, merged } from "./ledger.ts";
import { countIgnored, type CategoryMapping } from "./mapping.ts";
import type { Matching } from "./matching.ts";
import { outcomesOf } from "./outcomes.ts";
import { PairCounts } from "./pair-counts.ts";
import type { Counts } from "./scores.ts";
import type { Unit } from "./units.ts";

const MISTAKES_LISTED = 10;
const categoryOf = (span: Span): string => span.category;

/** Mistakes that differ only in letter case are the same one. */
export function mistakeOf(text: string, span: Span): string {
  return mentionOf(text, span).toLowerCase();
}

function commonest(mistakes: PairCounts<string>): Mistake[] {
  const listed = mistakes.commonestFirst().slice(0, MISTAKES_LISTED);
  return listed.map(([category, mention, count]) => ({ mention, category, count }));
}

export interface SampledTable {
  total: Sampled<Row>;
  macro: Sampled;
  categories: Map<string, Sampled<Row>>;
}

function sampleTable({ columns }: Ledger<string>, bootstrap: Bootstrap): SampledTable {
  const names = [...columns.keys()].sort();
  const categories = new Map(names.map((name) => [name, bootstrap.sample(columns.get(name)!)]));
  const total = bootstrap.sample(merged(columns.values()));
  return { total, macro: macroAverage([...categories.values()], total.units), categories };
}

function scoresOf(mode: ScoringMode, { total, macro, categories }: SampledTable): ModeScores {
  const rows = Array.from(categories, ([category, { value }]) => ({ category, ...value }));
  return { mode, total: total.value, macro: macro.value, categories: rows };
}

/** All that is counted for one model or layer. */
export class Scorecard {
  readonly byGroup = new Ledger<string>();
  /** For the signed-rank test. */
  readonly byUnit: Counts[] = [];
  trainedOn?: number;
  readonly #system: System;
  readonly #mode: ScoringMode;
  readonly #mapping: CategoryMapping;
  readonly #byMode = new Map<ScoringMode, Ledger<string>>();
  readonly #bySeen = new Ledger<boolean>();
  readonly #unitsWith = { seen: new Set<Unit>(), unseen: new Set<Unit>() };
  readonly #confusion = new PairCounts<string | null>();
  readonly #misses = new PairCounts<string>();
  readonly #falseFinds = new PairCounts<string>();
  readonly #curve = new ThresholdCurve();
  #ignored = 0;

  constructor(system: System, mode: ScoringMode, mapping: CategoryMapping) {
    this.#system = system;
    this.#mode = mode;
    this.#mapping = mapping;
    this.#byMode.set(mode, new Ledger());
  }

  add(note: Case, answer: Answer, unit: Unit, group?: string): void {
    const matchings = matchingsOf(note, answer, this.#mapping);
    for (const mode of MODES) {
      if (!matchings[mode]) continue;
      if (!this.#byMode.has(mode)) this.#byMode.set(mode, new Ledger());
      this.#byMode.get(mode)!.add(unit.block, matchings[mode], categoryOf);
    }
    const matching = matchings[this.#mode]!;
    const correct = matching.correct.length;
    const [gold, found] = [correct + matching.missed.length, correct + matching.spurious.length];
    addTo((this.byUnit[unit.index] ??= { gold: 0, found: 0, correct: 0 }), {
      gold,
      found,
      correct,
    });
    if (group !== undefined) this.byGroup.add(unit.block, matching, () => group);
    this.#ignored += countIgnored(answer.spans, this.#mapping);
    this.#curve.add(matching);
    this.#addErrors(note.text, matching);
    this.#addNovelty(note.text, matching, unit);
  }

  /** `table` is in the mode asked for. */
  finish(bootstrap: Bootstrap): { result: SystemResult; table: SampledTable } {
    const { hasSeen, ...maker } = this.#system;
    const tables = Array.from(this.#byMode.values(), (ledger) => sampleTable(ledger, bootstrap));
    const cells = this.#confusion.commonestFirst();
    const result = {
      ...maker,
      modes: Array.from(this.#byMode.keys(), (mode, i) => scoresOf(mode, tables[i])),
      trainedOn: this.trainedOn,
      ignored: this.#ignored,
      confusion: cells.map(([gold, predicted, count]) => ({ gold, predicted, count })),
      curve: this.#curve.points(),
      novelty: hasSeen && {
        seen: bootstrap.sample(this.#bySeen.column(true)).value,
        unseen: bootstrap.sample(this.#bySeen.column(false)).value,
        shareable: Object.values(this.#unitsWith).every(isLargeEnough),
      },
      misses: commonest(this.#misses),
      falseFinds: commonest(this.#falseFinds),
    };
    return { result, table: tables[0] };
  }

  #addErrors(text: string, matching: Matching): void {
    for (const { gold, predicted } of outcomesOf(matching, this.#mode)) {
      this.#confusion.add(gold?.category ?? null, predicted?.category ?? null);
    }
    for (const span of matching.missed) this.#misses.add(span.category, mistakeOf(text, span));
    for (const span of matching.spurious)
      this.#falseFinds.add(span.category, mistakeOf(text, span));
  }

  #addNovelty(text: string, matching: Matching, unit: Unit): void {
    const { hasSeen } = this.#system;
    if (!hasSeen) return;
    this.#bySeen.add(unit.block, matching, (span) => {
      const isSeen = hasSeen(mentionOf(text, span));
      this.#unitsWith[isSeen ? "seen" : "unseen"].add(unit);
      return isSeen;
    });
  }
}
