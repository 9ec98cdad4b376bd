/** How often each pair of keys has come up. */
export class PairCounts<Key> {
  readonly #counts = new Map<Key, Map<Key, number>>();

  add(first: Key, second: Key): void {
    let row = this.#counts.get(first);
    if (!row) this.#counts.set(first, (row = new Map()));
    row.set(second, (row.get(second) ?? 0) + 1);
  }

  /** Ties are in alphabetical order, so that the order of the notes does not show. */
  commonestFirst(): [first: Key, second: Key, count: number][] {
    const order = (a: Key, b: Key): number => (String(a) < String(b) ? -1 : Number(a !== b));
    return [...this.#counts]
      .flatMap(([first, row]) => [...row].map((cell): [Key, Key, number] => [first, ...cell]))
      .sort((a, b) => b[2] - a[2] || order(a[0], b[0]) || order(a[1], b[1]));
  }
}
