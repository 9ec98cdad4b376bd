// `node test/oracles/peers.ts > test/oracles/peers.json` writes the figures that the tests compare with.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Case } from "../../main/scoring/cases.ts";
import type { Span } from "../../main/text/note.ts";
import { generatedCases, isOneToOne } from "../scoring/simulation.ts";

export interface PeerFigures {
  /** Precision, recall and F1 of each category, "micro avg" and "macro avg". */
  seqeval: { rows: Record<string, number[]>; seconds: number };
  /** Gold, found and correct in each mode. */
  nervaluate: Record<string, number[]>;
  scipy: { statistic: number; p: number; interval: number[] };
}

const triples = (spans: Span[] = []): unknown[] =>
  spans.map((it) => [it.start, it.end, it.category]);

/** Each character is a token, so that no tokenizer stands between the scorers. */
export function askPeers<Name extends keyof PeerFigures>(
  questions: Record<Name, Case[]>,
): Pick<PeerFigures, Name> {
  const given = Object.entries<Case[]>(questions).map(([name, cases]) => [
    name,
    cases.map(({ text, gold, answers }) => ({
      length: text.length,
      gold: triples(gold),
      first: triples(answers[0].spans),
      second: triples(answers.at(1)?.spans),
    })),
  ]);
  const python = process.env.CHARTMARK_PYTHON ?? "python3";
  const input = JSON.stringify(Object.fromEntries(given));
  const script = join(import.meta.dirname, "peers.py");
  return JSON.parse(execFileSync(python, [script], { input, encoding: "utf8" })) as PeerFigures;
}

export function askAllPeers(cases: Case[]): PeerFigures {
  return askPeers({ seqeval: cases, scipy: cases, nervaluate: cases.filter(isOneToOne) });
}

if (import.meta.main) console.log(JSON.stringify(askAllPeers(generatedCases(500, 2))));
