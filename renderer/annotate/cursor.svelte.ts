import type { ShownSpan } from "../../main/report/span-layout.ts";
import type { Range } from "../../main/text/note.ts";
import { partsOf } from "./corrections.ts";
import { nudge, wordFrom, type Way } from "./words.ts";

/**
 * What the next key acts on: some text or a span. It is kept as offsets, and not as the browser's
 * selection, which drawing a label would move.
 */
export class Cursor {
  range = $state.raw<Range>();
  span = $state.raw<ShownSpan>();
  /** The parts so far of a discontinuous span, and the span that they are to join. */
  held = $state.raw<{ parts: Range[]; span?: ShownSpan }>();
  /** It was made with the pointer, which then gets a menu close by. */
  pointed = $state(false);
  /** Scrolled into view whenever it is set. */
  sought = $state.raw<Range>();
  readonly parts = $derived(this.range ? partsOf(this.span ?? this.range) : []);

  readonly #text: string;
  /** The edge that Shift and an arrow moves. */
  #moving: keyof Range = "end";

  constructor(text: string) {
    this.#text = text;
  }

  /** Where the keys go on from, also after Escape. */
  get at(): Range {
    return this.range ?? { start: this.sought?.start ?? 0, end: this.sought?.start ?? 0 };
  }

  select(range: Range | undefined, pointed = false): void {
    if (!range) return;
    [this.range, this.span, this.pointed, this.#moving] = [range, undefined, pointed, "end"];
    this.sought = { start: range.start, end: range.end };
  }

  choose(span: ShownSpan | undefined, pointed = false): void {
    if (!span) return;
    this.select(span, pointed);
    this.span = span;
  }

  clear(): void {
    [this.range, this.span, this.held, this.pointed] = [undefined, undefined, undefined, false];
  }

  /** Selects nothing, but lets the keys go on from there. */
  rest(at: number): void {
    [this.range, this.span, this.sought] = [undefined, undefined, { start: at, end: at }];
  }

  /** Scrolls to a hit, which the next `seek` selects. */
  show({ start, end }: Range): void {
    this.clear();
    this.sought = { start, end };
  }

  move(way: Way, whole: boolean): void {
    this.select(wordFrom(this.#text, way > 0 ? this.at.end : this.at.start, way, whole));
  }

  /** As in a text field, a selection that shrinks to one word then grows the other way. */
  extend(way: Way, whole: boolean, edge: keyof Range = this.#moving): void {
    if (!this.range) return this.move(way, whole);
    const other = way > 0 ? "end" : "start";
    const moved = nudge(this.#text, this.range, edge, way, whole);
    this.select(moved ?? nudge(this.#text, this.range, other, way, whole));
    this.#moving = moved ? edge : other;
  }

  hop(spans: ShownSpan[], way: Way): void {
    this.choose(this.#next(spans, way));
  }

  seek(hits: Range[], way: Way): void {
    this.select(this.#next(hits, way));
  }

  /** Of ranges in reading order, and round from the last to the first. */
  #next<Item extends Range>(items: Item[], way: Way): Item | undefined {
    const [index, { start }] = [items.findIndex((item) => item === this.range), this.at];
    const nearest =
      way > 0 ? items.find((it) => it.start >= start) : items.findLast((it) => it.start < start);
    return (index < 0 ? nearest : items[index + way]) ?? items.at(way > 0 ? 0 : -1);
  }
}
