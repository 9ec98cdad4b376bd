import type { Span } from "../text/note.ts";
import { report, type Findings } from "./findings.ts";

const ALIKE = {
  code: "alike-categories",
  cause: "Categories kept apart, though they differ only in letter case or punctuation",
};

/** Watches the categories of one reading for the same name in two spellings. */
export class CategorySpellings {
  /** The spelling to use for each that has been met. */
  readonly #usual = new Map<string, string>();
  readonly #byLook = new Map<string, string>();

  #meet(category: string, file: { shown: string }, options: { findings?: Findings }): string {
    const look = category
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[.,;:]$/, "");
    const first = this.#byLook.get(look);
    if (first === undefined) this.#byLook.set(look, category);
    // An accent as a character of its own looks no different, so it is the same name.
    const usual = first?.normalize() === category.normalize() ? first : category;
    if (first !== undefined && usual !== first)
      report(file, options, ALIKE, 1, `"${first}" and "${category}"`);
    this.#usual.set(category, usual);
    return usual;
  }

  check(spans: Span[], file: { shown: string }, options: { findings?: Findings }): void {
    for (const span of spans) {
      span.category = this.#usual.get(span.category) ?? this.#meet(span.category, file, options);
    }
  }
}
