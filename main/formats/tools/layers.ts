import type { FormatOptions } from "../format.ts";
import { OTHER_LAYERS } from "./left-out.ts";
import type { Mark, Tell } from "./marks.ts";

/** One annotator's, model's or annotation layer's marks on a note. */
export interface Layer {
  name: string;
  marks: Mark[];
  /** Whether it is read when the user names no layer. */
  usual: boolean;
}

/** The layers of one file: takes those that the user chose, and offers them all at its end. */
export class LayerChoice {
  readonly #seen = new Map<string, { spans: number; chosen: boolean }>();
  readonly #options: FormatOptions;
  readonly #tell: Tell;

  constructor(options: FormatOptions, tell: Tell) {
    this.#options = options;
    this.#tell = tell;
  }

  /** The entry of the user's list that names a layer, perhaps with a feature after a colon. */
  entryFor(name: string): string | undefined {
    const start = `${name.toLowerCase()}:`;
    return this.#options.layers?.find((entry) => `${entry.toLowerCase()}:`.startsWith(start));
  }

  wants({ name, usual }: Layer): boolean {
    return this.#options.layers ? this.entryFor(name) !== undefined : usual;
  }

  /** Records which of a note's layers are read, and counts the spans of the rest as left out. */
  take(layers: Layer[], chosen: Layer[]): Mark[] {
    const isChosen = new Set(chosen);
    for (const layer of layers) {
      const seen = this.#seen.get(layer.name) ?? { spans: 0, chosen: false };
      seen.spans += layer.marks.length;
      if (isChosen.has(layer)) seen.chosen = true;
      else this.#tell(OTHER_LAYERS, layer.marks.length, layer.name);
      this.#seen.set(layer.name, seen);
    }
    return chosen.flatMap((layer) => layer.marks);
  }

  /** The marks of the first annotator wanted: two opinions on a note together would be nobody's. */
  first(layers: Layer[]): Mark[] | undefined {
    const layer = layers.find((each) => this.wants(each));
    const marks = this.take(layers, layer ? [layer] : []);
    return layer && marks;
  }

  offer(): void {
    for (const [name, seen] of this.#seen) this.#options.offerLayer?.({ name, ...seen });
  }
}
