import type { Estimate, Focus, Row, Table } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";

export interface Line {
  name: string;
  value: Estimate | Row;
  /** What its counts open. */
  focus?: Omit<Focus, "count">;
  isCategory?: boolean;
  isSum?: boolean;
}

/** Given which system they are of, the counts open their spans. */
export function linesOf({ categories, total, macro }: Table<Estimate>, system?: number): Line[] {
  const focusOn = (category?: string): Line["focus"] =>
    system === undefined ? undefined : { system, category };
  return [
    ...categories.map((value) => {
      return { name: value.category, value, focus: focusOn(value.category), isCategory: true };
    }),
    { name: t.evaluate.total, value: total, focus: focusOn(), isSum: true },
    { name: t.evaluate.macro, value: macro },
  ];
}

/** Names the spans that a count opens. */
export function titleOf(focus: Focus): string {
  const { mention, seen, group } = focus;
  const words = t.evaluate.breakdown;
  return [
    t.examples.subject(focus),
    mention !== undefined && t.examples.mention(mention),
    seen !== undefined && (seen ? words.seen : words.unseen),
    group !== undefined && (typeof group === "string" ? group : words.others),
  ]
    .filter(Boolean)
    .join(" · ");
}
