import type { Draft } from "../../main/api/types.ts";
import type { ShownSpan } from "../../main/report/span-layout.ts";
import type { Range, Span } from "../../main/text/note.ts";
import type { Qualifier } from "../../main/text/qualifier-names.ts";
import { compareSpans, rangeKey, spanKey } from "../../main/text/spans.ts";
import { t } from "../locale/messages.ts";
import type { Opened } from "../notes/opening.ts";
import type { Place } from "../notes/place.svelte.ts";
import { call } from "../state/bridge.ts";
import { notices } from "../state/notices.svelte.ts";
import * as corrections from "./corrections.ts";
import { over, partsOf, plain, replacing, type Edit } from "./corrections.ts";
import { Cursor } from "./cursor.svelte.ts";
import { nudge, type Way } from "./words.ts";

const sameAs = (spans: ShownSpan[], span: Span): ShownSpan | undefined =>
  spans.find((other) => other.start === span.start && spanKey(other) === spanKey(span));

/** A person's work on the open note. Call its actions through `run`. */
export class Editor {
  opened: Opened;
  /** Only ever what the project has stored, so that all that shows is on disk. */
  draft: Draft;
  readonly cursor: Cursor;
  readonly place: Place;
  readonly run: (action: () => unknown) => void;

  constructor(opened: Opened, place: Place, run: Editor["run"]) {
    this.opened = $state.raw(opened);
    this.draft = $state.raw(opened.draft);
    this.cursor = new Cursor(opened.note.text);
    this.place = place;
    this.run = run;
  }

  readonly pending = $derived.by(() => corrections.pendingOf(this.opened.suggested, this.draft));
  readonly spans: ShownSpan[] = $derived.by(() =>
    this.draft.spans.concat(this.pending).sort(compareSpans),
  );
  readonly visible = $derived.by(() => this.unhidden(this.spans));
  /** The chosen span, or else the innermost one round the selection. */
  readonly target = $derived.by(() => {
    const { span, range } = this.cursor;
    if (span || !range) return span;
    const holds = ({ start, end }: Range): boolean => start <= range.start && range.end <= end;
    return this.visible.findLast((it) => holds(it) && partsOf(it).some(holds));
  });

  unhidden(spans: ShownSpan[]): ShownSpan[] {
    const hidden = this.place.hiddenCategories;
    return hidden.size === 0 ? spans : spans.filter(({ category }) => !hidden.has(category));
  }

  /** Takes in the same note as it is now stored, as after an undo. */
  renew(opened: Opened): void {
    const [before, { span, held }] = [this.draft.spans, this.cursor];
    const sameLayer = opened.edited === this.opened.edited;
    [this.opened, this.draft] = [opened, opened.draft];
    if (span) this.cursor.span = this.cursor.range = sameAs(this.spans, span);
    if (held?.span) this.cursor.held = undefined;
    const changed = sameLayer && corrections.firstDifference(before, opened.draft.spans);
    if (changed) this.cursor.sought = changed;
  }

  /** Chooses the span there or, if it has been corrected away, selects its text. */
  goTo({ start, end }: Range): void {
    this.cursor.select({ start, end });
    this.cursor.choose(this.visible.find((span) => span.start === start && span.end === end));
  }

  /** Marks the selection, or gives the span another category. With `also`, adds to what is there. */
  async mark(category: string, also = false): Promise<void> {
    const { span, parts, held } = this.cursor;
    if (parts.length === 0 && !held) return notices.tell("done", t.annotate.selectFirst);
    this.place.hiddenCategories.delete(category);
    const old = held?.span ?? (held ? undefined : span);
    const next = over({ ...old, category }, [...(held?.parts ?? []), ...parts]);
    if (also) return this.#replace([], over({ category }, partsOf(next)));
    await this.#reshape(old, next);
  }

  async resize(span: ShownSpan, part: number, to: Range | undefined): Promise<void> {
    if (to) await this.#reshape(span, over(span, partsOf(span).with(part, to)));
  }

  /** Moves an edge of the span or the selection by a word. */
  async nudge(edge: keyof Range, way: Way, whole: boolean): Promise<void> {
    const { span, parts } = this.cursor;
    if (!span) return this.cursor.extend(way, whole, edge === "start" ? edge : undefined);
    const part = edge === "start" ? 0 : parts.length - 1;
    await this.resize(span, part, nudge(this.opened.note.text, parts[part], edge, way, whole));
  }

  /** Keeps the selection or span, for the next selection to join. */
  async hold(): Promise<void> {
    const { cursor } = this;
    const { held, parts, span } = cursor;
    if (parts.length === 0) return;
    if (held?.span) return this.mark(held.span.category);
    cursor.clear();
    cursor.held = { parts: [...(held?.parts ?? []), ...parts], span: held ? undefined : span };
  }

  async accept(): Promise<void> {
    const { target, cursor } = this;
    const { pointed } = cursor;
    if (target?.suggested) await this.#replace([target], target);
    if (!pointed) this.#nextSuggestion();
  }

  async remove(span = this.target): Promise<void> {
    if (!span) return;
    const { pointed } = this.cursor;
    await this.#save(replacing([span]));
    this.cursor.clear();
    if (span.suggested && !pointed) this.#nextSuggestion();
  }

  /** Stores `false` too, so that the cues never set it again. */
  async overrule(qualifier: Qualifier): Promise<void> {
    const span = this.target;
    if (!span) return;
    const qualifiers = { ...span.qualifiers, [qualifier]: span.qualifiers?.[qualifier] !== true };
    await this.#replace([span], { ...span, qualifiers });
  }

  async finish(): Promise<void> {
    const { place, pending } = this;
    // A second press must not reach a note that nobody has seen yet.
    if (place.note !== this.opened.note.id) return;
    if (this.draft.done) return place.step(1);
    if (this.unhidden(pending).length < pending.length) {
      place.hiddenCategories.clear();
      return notices.tell("done", t.annotate.wereHidden);
    }
    const layer = await this.#save({ add: pending.map(plain), done: true });
    this.cursor.clear();
    if (!(await place.nextUnreviewed(layer, this.opened.note.id)))
      notices.tell("done", t.annotate.allReviewed);
  }

  async reopen(): Promise<void> {
    // What was rejected in the note matters again.
    this.draft = await call("drafts.read", { layer: this.opened.edited, note: this.draft.note });
    await this.#save({ done: false });
    // The layer no longer covers the note, so the reader would not pick it again by itself.
    if (this.opened.edited) this.place.layer = this.opened.edited;
  }

  /** Only onwards: those above were passed over on purpose. */
  #nextSuggestion(): void {
    const { start } = this.cursor.at;
    this.cursor.choose(this.unhidden(this.pending).find((span) => span.start >= start));
  }

  async #reshape(old: ShownSpan | undefined, next: Span): Promise<void> {
    const drawn = !old || rangeKey(old) !== rangeKey(next);
    const corrected = drawn ? corrections.correctedBy(next, this.visible) : [];
    const twin = old ? undefined : corrected.find((span) => rangeKey(span) === rangeKey(next));
    await this.#replace([...new Set([old ?? [], corrected].flat())], { ...twin, ...next });
  }

  async #replace(old: ShownSpan[], next: ShownSpan): Promise<void> {
    await this.#save(replacing(old, next));
    this.cursor.clear();
    this.cursor.choose(sameAs(this.draft.spans, next));
  }

  /** Gives the layer, which the first edit makes. */
  async #save(edit: Edit): Promise<number> {
    const { edited: layer, note, suggestions, beside } = this.opened;
    // The layer records what the person had before their eyes, since that flatters a model.
    const onShow = (this.draft.done ? undefined : suggestions) ?? (beside?.spans && beside.layer);
    const change = await call("drafts.edit", {
      layer,
      note: note.id,
      suggestions: onShow,
      ...edit,
    });
    this.draft = corrections.applyChange(this.draft, change);
    return change.layer;
  }
}
