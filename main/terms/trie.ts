export const ROOT = 1;

/**
 * A trie over UTF-16 units, whose nodes are numbers. Its edges lie in one open hash table, which is
 * several times faster to walk than a map in each node.
 */
export class Trie {
  /** Three numbers an edge: from, unit and to. */
  readonly #edges: Int32Array;
  readonly #shift: number;
  #last = ROOT;

  constructor(mostEdges: number) {
    const bits = Math.ceil(Math.log2(mostEdges + 1)) + 1;
    this.#edges = new Int32Array(3 * 2 ** bits);
    this.#shift = 32 - bits;
  }

  /** The node that the unit leads to, or 0. */
  next(node: number, unit: number): number {
    return this.#edges[this.#slot(node, unit) + 2];
  }

  /** As `next`, but makes the node if there is none. */
  grow(node: number, unit: number): number {
    const at = this.#slot(node, unit);
    this.#edges[at] = node;
    this.#edges[at + 1] = unit;
    return (this.#edges[at + 2] ||= ++this.#last);
  }

  #slot(node: number, unit: number): number {
    const edges = this.#edges;
    let at = 3 * (Math.imul(Math.imul(node, 0x10001) ^ unit, 0x9e3779b1) >>> this.#shift);
    while (edges[at] !== 0 && (edges[at] !== node || edges[at + 1] !== unit)) {
      at = at + 3 < edges.length ? at + 3 : 0;
    }
    return at;
  }
}
