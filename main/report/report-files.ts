import { MEASURES, type Estimate, type Row } from "../scoring/evaluation.ts";
import { htmlOf } from "./markup.ts";
import { factsOf } from "./report-facts.ts";
import { pageOf } from "./report-page.ts";
import { linesOf } from "./report-tables.ts";
import type { Report } from "./report.ts";
import { REPORT_STYLES } from "./styles.ts";

const html = (report: Report): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>Evaluation report</title>
<style>
:root { color-scheme: light dark; }
body { margin: 0; background: light-dark(#fff, #1a2027); }
@page { size: A4; margin: 16mm; }
@media print { :root { color-scheme: light; } }
${REPORT_STYLES}</style>
</head>
<body><main>${htmlOf(pageOf(report))}</main></body>
</html>
`;

type Cell = string | number | undefined;

const COLUMNS = [
  "section",
  "model",
  "mode",
  "name",
  "value",
  ...MEASURES.flatMap((measure) => [measure, `${measure}_low`, `${measure}_high`]),
  "gold",
  "found",
  "correct",
];

/** Text is quoted, and kept from being read as a formula. A negative number stays a number. */
function field(cell: Cell): string {
  if (cell === undefined) return "";
  if (typeof cell === "number") return String(Math.abs(cell) < 1 ? +cell.toPrecision(6) : cell);
  return `"${cell.replace(/^[\s=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

function figures(value: Partial<Estimate & Row>): Cell[] {
  const ratios = MEASURES.flatMap((key) => {
    const [low, high] = value.intervals?.[key] ?? [];
    return [value[key], low, high];
  });
  return [...ratios, value.gold, value.found, value.correct];
}

function csv(report: Report): string {
  const { version, date, mode, models, comparison, breakdown } = report;
  const about = [["Chartmark version", version], ["Date", date], ...factsOf(report)];
  const rows: Cell[][] = about.map((fact) => ["about", undefined, undefined, ...fact]);
  models.forEach(({ name: model, modes, novelty, confusion, curve }, i) => {
    const add = (section: string, name: Cell, value: Cell, scores = {}, used = mode): unknown =>
      rows.push([section, model, used, name, value, ...figures(scores)]);
    for (const table of modes) {
      for (const line of linesOf(table))
        add("scores", line.label, undefined, line.value, table.mode);
    }
    for (const [name, row] of Object.entries(novelty ?? {})) add("mentions", name, undefined, row);
    for (const { name, notes, scores } of breakdown?.groups ?? []) {
      add(`by ${breakdown!.field}`, name ?? "All others", notes, scores[i]);
    }
    for (const { gold, predicted, count } of confusion) {
      add("confusion", `${gold ?? "(spurious)"} → ${predicted ?? "(missed)"}`, count);
    }
    for (const point of curve) add("threshold", undefined, point.threshold, point);
  });
  if (comparison) {
    const { difference, wilcoxon, wins } = comparison;
    const pair = `${models[0].name} minus ${models[1].name}`;
    for (const { label, value } of linesOf(difference)) {
      rows.push(["difference", pair, mode, label, undefined, ...figures(value)]);
    }
    const test = { ...wilcoxon, "first wins": wins.first, "second wins": wins.second };
    for (const entry of Object.entries(test)) rows.push(["wilcoxon", pair, mode, ...entry]);
  }
  const lines = [COLUMNS, ...rows].map((row) => COLUMNS.map((_, i) => field(row[i])).join(","));
  // Without the byte order mark, Excel misreads Swedish and Chinese names.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

const json = (report: Report): string => `${JSON.stringify(report, undefined, 2)}\n`;

/** By the ending of the file's name. */
export const REPORT_FORMATS = { html, csv, json };
