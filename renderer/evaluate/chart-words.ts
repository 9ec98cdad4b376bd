import type { CHART_WORDS } from "../../main/report/words.ts";
import { t } from "../locale/messages.ts";
import { count, ratio } from "../locale/numbers.ts";

export function chartWords(): typeof CHART_WORDS {
  const { measures, total, chart, curve, noConfidences } = t.evaluate;
  return {
    ...measures,
    total,
    f1Chart: chart.title,
    curveChart: curve.title,
    noConfidences,
    number: (value) => count(Number(value.toFixed(2))),
    ratio,
  };
}
