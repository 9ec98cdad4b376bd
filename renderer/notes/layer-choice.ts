/** Of the layers that cover a note: the chosen one, or else the newest. */
export function shownLayer<Cover extends { layer: number }>(
  covers: Cover[],
  chosen: number | undefined,
): Cover | undefined {
  return (
    covers.find(({ layer }) => layer === chosen) ??
    covers.toSorted((a, b) => a.layer - b.layer).at(-1)
  );
}
