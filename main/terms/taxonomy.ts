import type { Term } from "../text/note.ts";
import { foldCase } from "./folding.ts";

/** What a reader gives. Entries with one code are merged, and unknown parents are ignored. */
export interface Concept {
  code: string;
  name: string;
  /** What it is called in text. A mere heading has none. */
  terms: string[];
  parents: string[];
}

export interface TaxonomyNode {
  code: string;
  name: string;
  /** How many children it has. */
  children: number;
}

export interface TaxonomyHit extends TaxonomyNode {
  /** A shortest path to it, from a root down to its parent. */
  ancestors: TaxonomyNode[];
}

export interface TaxonomyPick {
  code: string;
  category: string;
}

interface Node {
  code: string;
  name: string;
  terms: string[];
  children: Node[];
  /** The parent nearest to a root; `null` for a root, and missing until the node is reached. */
  above?: Node | null;
  /** Its code, name and terms, folded at the first search, each between two line feeds. */
  searchable?: string;
}

function view({ code, name, children }: Node): TaxonomyNode {
  return { code, name: name || code, children: children.length };
}

function foldCode(code: string): string {
  return foldCase(code).replaceAll(".", "");
}

/** A hierarchy in which a node may have several parents. Cycles are harmless. */
export class Taxonomy {
  readonly #nodes = new Map<string, Node>();
  readonly #roots: Node[] = [];

  constructor(concepts: readonly Concept[]) {
    for (const { code, name, terms } of concepts) {
      const node = this.#nodes.get(code);
      if (!node) this.#nodes.set(code, { code, name, terms: [...terms], children: [] });
      else for (const term of terms) node.terms.push(term);
    }
    const hasParent = new Set<Node>();
    for (const { code, parents } of concepts) {
      const node = this.#nodes.get(code)!;
      for (const parent of parents) {
        if (parent !== code && this.#nodes.get(parent)?.children.push(node)) hasParent.add(node);
      }
    }
    const nodes = [...this.#nodes.values()];
    for (const node of nodes) if (node.children[1]) node.children = [...new Set(node.children)];
    this.#plant(nodes.filter((node) => !hasParent.has(node)));
    // A cycle that no root leads to would be out of reach.
    for (const node of nodes) if (node.above === undefined) this.#plant([node]);
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** The children of a node, or the roots, by code. */
  children(parent?: string): TaxonomyNode[] {
    const nodes = parent === undefined ? this.#roots : (this.#nodes.get(parent)?.children ?? []);
    return nodes.map(view).sort((a, b) => (a.code < b.code ? -1 : 1));
  }

  /** Nodes whose code starts with the query or whose names hold its words, the closest first. */
  search(query: string, limit = 50): TaxonomyHit[] {
    const words = foldCase(query).split(/\s+/).filter(Boolean);
    if (words.length === 0) return [];
    const phrase = words.join(" ");
    const code = `\t${foldCode(phrase)}`;
    const hits: { node: Node; rank: number }[] = [];
    for (const node of this.#nodes.values()) {
      const text = (node.searchable ??= `\t${foldCode(node.code)}\n${foldCase(
        [...new Set([node.name, ...node.terms])].join("\n"),
      )}\n`);
      const byCode = code.length > 1 && text.startsWith(code);
      const names = text.indexOf("\n");
      if (!byCode && !words.every((word) => text.includes(word, names))) continue;
      const isExact = text.startsWith(`${code}\n`) || text.includes(`\n${phrase}\n`);
      hits.push({ node, rank: isExact ? 0 : byCode || text.includes(`\n${phrase}`) ? 1 : 2 });
    }
    hits.sort((a, b) => a.rank - b.rank || a.node.name.length - b.node.name.length);
    return hits.slice(0, limit).map(({ node }) => {
      const path: TaxonomyNode[] = [];
      for (let above = node.above; above; above = above.above) path.push(view(above));
      return { ...view(node), ancestors: path.reverse() };
    });
  }

  /**
   * The terms of the picked nodes and of all their descendants, each once for a category. A node
   * under several picks goes to the nearest, then to the first. Unknown codes give nothing.
   */
  termsUnder(picks: readonly TaxonomyPick[]): Term[] {
    const reached = new Map<Node, string>();
    for (const { code, category } of picks) {
      const node = this.#nodes.get(code);
      if (node && !reached.has(node)) reached.set(node, category);
    }
    const listed = new Map(picks.map(({ category }) => [category, new Set<string>()]));
    // A map's iterator also visits what is added on the way: this is a breadth-first search.
    for (const [node, category] of reached) {
      for (const term of node.terms) listed.get(category)!.add(term);
      for (const child of node.children) if (!reached.has(child)) reached.set(child, category);
    }
    return [...listed].flatMap(([category, terms]) =>
      Array.from(terms, (term) => ({ term, category })),
    );
  }

  #plant(roots: Node[]): void {
    const queue = [...roots];
    for (const root of roots) {
      root.above = null;
      this.#roots.push(root);
    }
    for (const node of queue) {
      for (const child of node.children) {
        if (child.above !== undefined) continue;
        child.above = node;
        queue.push(child);
      }
    }
  }
}
