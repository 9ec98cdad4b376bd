import type { Range, Span } from "../text/note.ts";

function outline({ start, end }: Range): string {
  return `${start}-${end}`;
}

/** The gold's ranges without their categories, each once, to give to `Tagger.classify`. */
export function boundariesOf(gold: readonly Span[]): Range[] {
  return [
    ...new Map(gold.map(({ start, end }) => [outline({ start, end }), { start, end }])).values(),
  ];
}

/**
 * What `Tagger.classify` answered, as predictions to score strictly (Almgren et al. 2016, Table 3).
 * Each takes the gold's fragments, so that only its category can be wrong. A range without an
 * answer is missed, which is why precision and recall differ.
 */
export function onGoldBoundaries(gold: readonly Span[], classified: readonly Span[]): Span[] {
  const byOutline = Map.groupBy(gold, outline);
  return classified.flatMap((answer) => {
    const asked = byOutline.get(outline(answer));
    if (!asked) return [];
    const { fragments } = asked.find(({ category }) => category === answer.category) ?? asked[0];
    return fragments ? { ...answer, fragments } : answer;
  });
}
