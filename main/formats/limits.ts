/** All are far above real use. docs/formats.md states them. */
export const LIMITS = {
  noteCharacters: 20_000_000,
  lineCharacters: 50_000_000,
  /** Term lists, taxonomy tables and single JSON objects, which are read whole. */
  tableCharacters: 200_000_000,
  embeddingNumbers: 250_000_000,
  /** Of JSON and XML. */
  nesting: 200,
};

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}
