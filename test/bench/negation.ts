import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { qualifierOf } from "../../main/terms/qualifiers.ts";
import type { Range } from "../../main/text/note.ts";
import type { Qualifier } from "../../main/text/qualifier-names.ts";
import { defaultCues } from "../../main/workflows/cues.ts";
import { corpus } from "./corpora.ts";
import { printTable, three } from "./tables.ts";

interface Case extends Range {
  text: string;
  gold: Partial<Record<Qualifier, boolean>>;
}

type Row = Record<string, string>;

const table = (path: string, delimiter: string, quote: string | false): Row[] =>
  parse<Row>(readFileSync(path), { delimiter, quote, bom: true, columns: true });

/** The kit writes a concept in capitals in its sentence. One that is not there has no range. */
export function negexCases(): Case[] {
  return table(corpus("negex/dev.tsv"), "\t", false).map((row) => {
    const [, concept, text, negation, temporality, experiencer] = Object.values(row);
    const words = concept.trim().toUpperCase().split(/\s+/);
    const pattern = words.map((word) => word.replaceAll(/\W/g, "\\$&")).join("\\s+");
    const whole = `(?<!\\w)${pattern}`;
    const match = new RegExp(whole).exec(text) ?? new RegExp(pattern, "i").exec(text);
    const start = match?.index ?? 0;
    const gold = {
      negated: negation === "Negated",
      historical: temporality === "Historical",
      other: experiencer !== "Patient",
    };
    return { text, start, end: start + (match?.[0].length ?? 0), gold };
  });
}

function rowsOf(file: string): Row[] {
  if (file.endsWith(".csv")) return table(corpus(file), ";", '"');
  const lines = readFileSync(corpus(file), "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line) as Row);
}

/** The labels count code points, and rows from 0. */
function labelledCases(language: string): Case[] {
  const labels = table(join(import.meta.dirname, "negation", `${language}.tsv`), "\t", false);
  return [...Map.groupBy(labels, ({ file }) => file)].flatMap(([file, group]) => {
    const rows = rowsOf(file);
    return group.map(({ row, field, start, end, negated }) => {
      const text = rows[Number(row)][field];
      const units = (points: string): number =>
        Array.from(text).slice(0, Number(points)).join("").length;
      return { text, start: units(start), end: units(end), gold: { negated: negated === "1" } };
    });
  });
}

export function scoreCases(
  cases: Case[],
  qualifier: Qualifier,
): { gold: number; precision: number; recall: number; f1: number } {
  const qualify = qualifierOf(defaultCues());
  const found = cases.filter(
    ({ text, start, end }) =>
      start < end &&
      qualify(text, [{ start, end, category: "finding" }])[0].qualifiers?.[qualifier],
  );
  const holds = (items: Case[]): number => items.filter((item) => item.gold[qualifier]).length;
  const [gold, correct] = [holds(cases), holds(found)];
  const f1 = (2 * correct) / (gold + found.length);
  return { gold, precision: correct / found.length, recall: correct / gold, f1 };
}

export async function negation(): Promise<void> {
  const negex = negexCases();
  const sets: [string, Case[], Qualifier][] = [
    ["NegEx kit, dev half", negex, "negated"],
    ["NegEx kit, dev half", negex, "historical"],
    ["NegEx kit, dev half", negex, "other"],
    ["Swedish, model-labelled", labelledCases("swedish"), "negated"],
    ["Chinese, model-labelled", labelledCases("chinese"), "negated"],
  ];
  const rows = sets.map(([name, cases, qualifier]) => {
    const { gold, precision, recall, f1 } = scoreCases(cases, qualifier);
    return [name, qualifier, cases.length, gold, ...[precision, recall, f1].map(three)];
  });
  const header = ["Data", "Qualifier", "Spans", "With it", "Precision", "Recall", "F1"];
  printTable("Qualifiers, with the default cues", header, rows);
}
