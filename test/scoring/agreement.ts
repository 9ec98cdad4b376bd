import type { Case } from "../../main/scoring/cases.ts";
import { MEASURES, type Estimate, type Table } from "../../main/scoring/evaluation.ts";
import type { PeerFigures } from "../oracles/peers.ts";
import { findingsOf, isOneToOne } from "./simulation.ts";

function gap(ours: number[], theirs: number[]): number {
  if (ours.length !== theirs.length) return Infinity;
  return Math.max(...ours.map((value, i) => Math.abs(value - theirs[i])));
}

export function gapToSeqeval(table: Table, { rows }: PeerFigures["seqeval"]): number {
  const ours: Record<string, Estimate> = {
    ...Object.fromEntries(table.categories.map((row) => [row.category, row])),
    "micro avg": table.total,
    "macro avg": table.macro,
  };
  const figures = Object.keys(rows).flatMap((name) => MEASURES.map((key) => ours[name][key]));
  return gap(figures, Object.values(rows).flat());
}

/** The largest difference from each peer. That of p is relative. */
export function gapsToPeers(cases: Case[], peers: PeerFigures): Record<string, number> {
  const { systems, comparison } = findingsOf(cases);
  const { statistic, p } = comparison!.wilcoxon;
  const [strict] = systems[0].modes;
  const { modes } = findingsOf(cases.filter(isOneToOne)).systems[0];
  return {
    seqeval: gapToSeqeval(strict, peers.seqeval),
    nervaluate: gap(
      modes.flatMap(({ total }) => [total.gold, total.found, total.correct]),
      modes.flatMap(({ mode }) => peers.nervaluate[mode]),
    ),
    wilcoxon: gap([statistic, p / peers.scipy.p], [peers.scipy.statistic, 1]),
    interval: gap(strict.total.intervals.f1!, peers.scipy.interval),
  };
}
