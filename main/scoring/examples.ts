import { compareRanges, type Span } from "../text/note.ts";
import { moveSpan, overlaps } from "../text/spans.ts";
import { isLeftOut, matchingsOf, mentionOf } from "./cases.ts";
import type { Case, Scoring, System } from "./cases.ts";
import { groupOf } from "./groups.ts";
import { mappingOf } from "./mapping.ts";
import { outcomesOf, spanCounted, type Counted, type Outcome } from "./outcomes.ts";
import { mistakeOf } from "./scorecard.ts";

const CONTEXT = 60;

/** Names one count of an evaluation. */
export interface Focus {
  /** Which of the systems. */
  system: number;
  count: Counted;
  category?: string;
  /** A cell of the confusion matrix: the other side's category, or `null` for no span. */
  against?: string | null;
  mention?: string;
  seen?: boolean;
  /** Of the breakdown: one group, or all but these. */
  group?: string | string[];
}

/** An outcome in a stretch of its note, with offsets into that stretch. */
export interface Example extends Outcome {
  text: string;
}

/** Gives a function that lists a note's examples in reading order, each cut out only if called. */
export function examplesBehind(
  focus: Focus,
  systems: System[],
  scoring: Scoring,
): (note: Case) => (() => Example)[] {
  const { system, count, category, against, mention, seen, group } = focus;
  const mapping = mappingOf(scoring.merge);
  const isInGroup = ({ meta }: Case): boolean => {
    if (group === undefined || !scoring.by) return true;
    const own = groupOf(meta, scoring.by);
    return typeof group === "string" ? own === group : !group.includes(own);
  };
  const isBehind = (outcome: Outcome, text: string): boolean => {
    const span = spanCounted(outcome, count);
    if (!span || (category !== undefined && span.category !== category)) return false;
    const other = count === "spurious" ? outcome.gold : outcome.predicted;
    if (against !== undefined && (other?.category ?? null) !== against) return false;
    if (mention !== undefined && mistakeOf(text, span) !== mention) return false;
    return seen === undefined || systems[system].hasSeen?.(mentionOf(text, span)) === seen;
  };
  return (note) => {
    if (isLeftOut(note, scoring) || !isInGroup(note)) return [];
    const matching = matchingsOf(note, note.answers[system], mapping)[scoring.mode]!;
    const outcomes = outcomesOf(matching, scoring.mode);
    return outcomes
      .filter((outcome) => isBehind(outcome, note.text))
      .sort((a, b) => compareRanges((a.gold ?? a.predicted)!, (b.gold ?? b.predicted)!))
      .map((outcome) => () => exampleOf(note.text, withNeighbour(outcome, outcomes)));
  };
}

/** A miss is often a matter of boundaries, which shows only beside the other side's attempt. */
function withNeighbour({ gold, predicted, correct }: Outcome, all: Outcome[]): Outcome {
  const own = (gold ?? predicted)!;
  const near = (side: "gold" | "predicted"): Span | undefined =>
    all.find((other) => !other.correct && other[side] && overlaps(own, other[side]))?.[side];
  return { gold: gold ?? near("gold"), predicted: predicted ?? near("predicted"), correct };
}

/** At a space soon after, if there is one, and never inside a surrogate pair. */
function cutAt(text: string, at: number): number {
  if (at <= 0) return 0;
  const space = text.slice(at, at + CONTEXT / 3).search(/\s|$/u);
  const cut = at + (space < CONTEXT / 3 ? space : 0);
  return /[\udc00-\udfff]/.test(text[cut] ?? "") ? cut - 1 : cut;
}

function exampleOf(text: string, { gold, predicted, correct }: Outcome): Example {
  const spans = [gold, predicted].filter((span) => span !== undefined);
  const from = cutAt(text, Math.min(...spans.map(({ start }) => start)) - CONTEXT);
  const to = cutAt(text, Math.max(...spans.map(({ end }) => end)) + CONTEXT);
  const lead = from > 0 ? "…" : "";
  const moved = (span?: Span): Span | undefined =>
    span && moveSpan(span, (at) => at - from + lead.length);
  return {
    text: `${lead}${text.slice(from, to)}${to < text.length ? "…" : ""}`,
    gold: moved(gold),
    predicted: moved(predicted),
    correct,
  };
}
