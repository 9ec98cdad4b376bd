import { matrixOf } from "./confusion.ts";
import { h, type Child, type Markup } from "./markup.ts";
import { factsOf } from "./report-facts.ts";
import { linesOf, matrixTable, scoreTable } from "./report-tables.ts";
import type { Report, ReportedModel } from "./report.ts";
import { curveChart, f1Chart, hasCurve } from "./score-charts.ts";
import {
  CONFUSION_HINT,
  decimal,
  MEASURE_WORDS,
  MODE_WORDS,
  pValue,
  range,
  signed,
  whole,
} from "./words.ts";

const CHART_WIDTH = 720;

function section(title: string, intro: string, body: Child): Child {
  const isEmpty = h("div", {}, body).children.length === 0;
  return !isEmpty && h("section", {}, h("h2", {}, title), intro && h("p", {}, intro), body);
}

/** Under each model's name, where there are two. */
function forEach(models: ReportedModel[], of: (model: ReportedModel, i: number) => Child): Child {
  return models.map((model, i) => {
    const body = of(model, i);
    return body && [models.length > 1 && h("h3", {}, model.name), body];
  });
}

function headline({ modes: [{ total }] }: ReportedModel): Markup {
  const figures = (["f1", "precision", "recall"] as const).map((key) =>
    h(
      "div",
      {},
      MEASURE_WORDS[key],
      h("b", {}, decimal(total[key])),
      h(
        "small",
        {},
        `${total.intervals[key] ? "95% interval: " : ""}${range(total.intervals[key])}`,
      ),
    ),
  );
  return h("div.headline", {}, figures);
}

function comparisonOf({ comparison, models: [first, second] }: Report, unit: string): Child {
  if (!comparison) return undefined;
  const { difference, wilcoxon, wins } = comparison;
  return section(
    `${first.name} minus ${second.name}`,
    `${first.name} has the higher F1 on ${whole(wins.first)} ${unit}s, and ${second.name} on ${whole(wins.second)}. Two-sided Wilcoxon signed-rank test on F1 per ${unit}: W = ${whole(wilcoxon.statistic)}, ${pValue(wilcoxon.p)}.`,
    scoreTable("Category", linesOf(difference), signed),
  );
}

function breakdownsOf({ models, breakdown }: Report, unit: string): Child {
  const novelty = forEach(
    models,
    ({ novelty }) =>
      novelty &&
      scoreTable("Mentions", [
        { label: "Seen in training", value: novelty.seen },
        { label: "Unseen", value: novelty.unseen },
      ]),
  );
  const groups = ({ field, groups }: NonNullable<typeof breakdown>, i: number): Markup =>
    scoreTable(
      field,
      groups.map(({ name, notes, scores }) => ({
        label: `${name ?? "All others"} (${whole(notes)} notes)`,
        value: scores[i],
      })),
    );
  return [
    section(
      "Seen and unseen mentions",
      "Unseen mentions show how well a model generalises.",
      novelty,
    ),
    breakdown &&
      section(
        `By ${breakdown.field}`,
        `Every group has at least ten ${unit}s. Smaller ones are pooled.`,
        forEach(models, (_, i) => groups(breakdown, i)),
      ),
  ];
}

function picturesOf({ models }: Report): Child {
  const names = models.map(({ name }) => name);
  const [tables, curves] = [models.map(({ modes }) => modes[0]), models.map(({ curve }) => curve)];
  const matrices = forEach(models, ({ confusion }) => {
    const matrix = matrixOf(confusion);
    return matrix && matrixTable(matrix);
  });
  return [
    section("F1 by category", "With 95% intervals.", f1Chart(tables, names, CHART_WIDTH)),
    section("Confusion", CONFUSION_HINT, matrices),
    section(
      "Precision against recall",
      "Each point keeps only the spans of at least that confidence.",
      hasCurve(curves) && curveChart(curves, names, CHART_WIDTH),
    ),
  ];
}

/** The report as it is previewed, saved as HTML and printed to PDF. */
export function pageOf(report: Report): Markup {
  const { models, mode, gold, version, date } = report;
  const unit = gold.patients === "unknown" ? "note" : "patient";
  const facts = factsOf(report).map(([label, value]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, typeof value === "number" ? whole(value) : value),
    ),
  );
  const [scores, ...otherModes] = models[0].modes.map(({ mode: each }) =>
    section(
      `${MODE_WORDS[each].name} scores`,
      MODE_WORDS[each].hint,
      forEach(models, ({ modes }) => {
        const table = modes.find((other) => other.mode === each);
        return table && scoreTable("Category", linesOf(table));
      }),
    ),
  );
  return h(
    "article.report",
    {},
    h("h1", {}, "Evaluation report"),
    h("p", {}, `${date} · Chartmark ${version} · ${MODE_WORDS[mode].name} matching`),
    forEach(models, headline),
    section("What was scored", "", h("table.facts", {}, h("tbody", {}, facts))),
    scores,
    comparisonOf(report, unit),
    picturesOf(report),
    breakdownsOf(report, unit),
    otherModes,
    section(
      "About this report",
      `The range under each figure is its 95% interval, by bootstrap over ${unit}s. The report is built from counts alone: it holds no note text, mentions, note ids or file names.`,
      h(
        "div.signature",
        {},
        ["Approved for release by", "Date", "Signature"].map((label) => h("span", {}, label)),
      ),
    ),
  );
}
