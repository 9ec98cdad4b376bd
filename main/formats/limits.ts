/** All are far above real use. docs/formats.md states them. */
export const LIMITS = {
  noteCharacters: 20_000_000,
  lineCharacters: 50_000_000,
  /** Term lists, taxonomy tables and single JSON objects, which are read whole. */
  tableCharacters: 200_000_000,
  embeddingNumbers: 250_000_000,
  /** Of JSON and XML. */
  nesting: 200,
  columns: 2000,
  /** Notes pack to between a third and a tenth; deflate's best is a thousandth. */
  packingRatio: 300,
  freelyUnpackedBytes: 20_000_000,
  archiveEntries: 4_000_000,
  archiveNesting: 3,
  /** A zip that is not a file of its own has to be held in memory. */
  heldArchiveBytes: 200_000_000,
};

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}
