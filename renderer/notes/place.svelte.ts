import { SvelteSet } from "svelte/reactivity";
import type { NoteOrder, NoteSummary, Selection } from "../../main/api/types.ts";
import type { Range } from "../../main/text/note.ts";
import { call } from "../state/bridge.ts";
import { byId } from "../state/options.ts";
import type { Project } from "../state/project.svelte.ts";
import type { LayerChoice } from "./layer-choice.ts";
import { Turns } from "./turns.ts";

/** How far down the list to look for a note to review, before starting again from its top. */
const LOOK_AHEAD = 200;

export interface Destination {
  filter?: Selection;
  order?: NoteOrder;
  note?: number;
  span?: Range;
  /** A layer to edit, or a model's, which shows as suggestions over the user's own. */
  layer?: number;
  suggestions?: number | null;
  beside?: number;
}

/** A list of notes, the one that is open, and the layers on show. */
export class Place {
  /** As the user set it. `filter` is what holds. */
  asked = $state.raw<Selection>({});
  askedOrder = $state.raw<NoteOrder>("import");
  layer = $state<number>();
  suggestions = $state<number | null>();
  beside = $state<number>();
  /** The layer that the reader shows for the open note: the chosen one, or its own choice. */
  shown = $state<number>();
  readonly hiddenCategories = new SvelteSet<string>();
  note = $state<number>();
  /** The open note's place in the list, or where it was when an edit took it out. */
  position = $state(0);
  /** For the reader to go to, once it has the note. */
  span?: Range;
  /** Counts the calls of `show`, which may ask for another span of the same note. */
  visits = $state(0);
  /** Set until the search box has taken the focus. */
  finding = $state(false);

  readonly #project: Project;
  readonly #turns = new Turns();
  /** The note was asked for by name, so it stays open whether or not it is in the list. */
  #pinned = false;
  #locating = 0;
  /** Counts what the user asks of the list. Only the last wish for a position is met. */
  #wishes = 0;

  constructor(project: Project) {
    this.#project = project;
  }

  readonly choice: LayerChoice = $derived.by(() => {
    const { lists, ownLayer } = this.#project;
    const [chosen, { suggestions }] = [byId(lists.layers, this.layer), this];
    return { layers: lists.layers, own: ownLayer?.id, chosen, suggestions };
  });
  /** The chosen layer if a person's, and else the user's own. */
  readonly edited = $derived.by(() => {
    const { chosen, own } = this.choice;
    return chosen && chosen.kind !== "model" ? chosen.id : own;
  });
  readonly sample = $derived(this.choice.chosen?.sample ? this.choice.chosen : undefined);

  /** Without what has since been deleted. A sample has only its own notes, and its own spans. */
  readonly #filter: string = $derived.by(() => {
    const { layers } = this.choice;
    const { source, layer, spans, review = this.sample && { state: "any" } } = this.asked;
    const filter: Selection = {
      ...this.asked,
      source: byId(this.#project.lists.sources, source)?.id,
      layer: byId(layers, layer)?.id,
      spans: byId(this.sample ? [this.sample] : layers, spans?.layer) && spans,
      review: review && { layer: this.edited, state: review.state },
    };
    return JSON.stringify(filter);
  });

  #orderNow(): NoteOrder {
    const order = this.askedOrder;
    if (this.sample) return { drawn: this.sample.id };
    if (typeof order === "string") return order;
    // Retraining replaces a layer of suggestions, and the queue then follows the new one.
    const models = this.#project.modelLayers;
    const model = "doubt" in order && (byId(models, order.doubt) ?? models.at(-1));
    return model ? { doubt: model.id } : "import";
  }

  // By way of JSON, they stay the same objects when an edit refreshes the layers.
  readonly #order = $derived(JSON.stringify(this.#orderNow()));
  readonly order: NoteOrder = $derived(JSON.parse(this.#order));
  readonly filter: Selection = $derived(JSON.parse(this.#filter));

  show({ filter = {}, order = "import", note, span, ...layers }: Destination): void {
    [this.asked, this.askedOrder, this.beside] = [filter, order, layers.beside];
    this.showLayer(layers.layer ?? filter.review?.layer, layers.suggestions);
    [this.note, this.span, this.position, this.#pinned] = [note, span, 0, note !== undefined];
    this.hiddenCategories.clear();
    this.visits++;
    this.#wishes++;
    void this.#turns.take(() => this.#resumeSample());
    void this.locate();
  }

  showLayer(layer: number | undefined, suggestions?: number | null): void {
    [this.layer, this.suggestions] = [layer, suggestions];
  }

  /** Shows a model's new layer, without changing the layer that is being edited. */
  offer(suggestions: number): void {
    if (this.edited === this.choice.own) this.showLayer(suggestions);
    else if (!this.sample) this.suggestions = suggestions;
  }

  /** The open note stays open if it is still in the list. */
  narrow(change: Selection): void {
    [this.asked, this.position, this.#pinned] = [{ ...this.asked, ...change }, 0, false];
    this.#wishes++;
  }

  sort(order: NoteOrder): void {
    this.askedOrder = order;
    void this.goTo(0);
  }

  open(note: number | undefined, position: number): void {
    [this.note, this.position, this.span, this.#pinned] = [note, position, undefined, false];
  }

  visit(note: number): Promise<void> {
    [this.note, this.#pinned] = [note, true];
    return this.locate();
  }

  /** A note that the user saw at that position, which it may have left since. */
  choose(note: number, position: number): void {
    this.#wishes++;
    this.open(note, position);
    void this.visit(note);
  }

  /** Finds the open note in the list, or opens the one that has taken its place. */
  locate(): Promise<void> {
    const turn = ++this.#locating;
    return this.#turns.take(async () => {
      if (turn !== this.#locating) return;
      const { note } = this;
      const position = await this.#positionOfNote();
      const stale = (): boolean => turn !== this.#locating || note !== this.note;
      if (stale()) return;
      if (position !== undefined) this.position = position;
      else if (!this.#pinned) await this.#goTo(this.position, stale);
    });
  }

  goTo(position: number): Promise<void> {
    const wish = ++this.#wishes;
    // The note that is being located is about to be left.
    this.#locating++;
    this.position = position;
    return this.#turns.take(() => this.#goTo(position, () => wish !== this.#wishes));
  }

  /** Stops at the ends of the list. */
  step(by: number): Promise<void> {
    return this.#turns.take(async () => {
      // Mostly the open note is where it was, and one call then gives the next too.
      const { position } = this;
      const [here, next] = by === 1 ? (await this.#page(position, 2)).items : [];
      if (next && here.id === this.note) return this.open(next.id, position + 1);
      const from = (await this.#positionOfNote()) ?? this.position - (by > 0 ? 1 : 0);
      await this.#goTo(Math.max(0, from + by));
    });
  }

  /**
   * Goes on from a note to the next that is not reviewed in the layer, unless the user has left it
   * meanwhile. Gives false if there is none.
   */
  async nextUnreviewed(layer: number, from: number): Promise<boolean> {
    const offset = ((await this.#positionOfNote()) ?? this.position - 1) + 1;
    const { items } = await this.#page(offset, LOOK_AHEAD);
    const ahead = items.findIndex(({ layers }) => layers.every((it) => it.layer !== layer));
    if (ahead >= 0) {
      if (this.note === from) this.open(items[ahead].id, offset + ahead);
      return true;
    }
    const state = this.filter.review?.state === "started" ? "started" : "open";
    const [first] = (await this.#page(0, 1, { review: { layer, state } })).items;
    if (first && this.note === from) await this.visit(first.id);
    return first !== undefined;
  }

  async #resumeSample(): Promise<void> {
    if (!this.sample || this.note !== undefined) return;
    const drafts = await call("drafts.list", { layer: this.sample.id });
    this.note = drafts.find(({ done }) => !done)?.note;
  }

  async #goTo(position: number, stale?: () => boolean): Promise<void> {
    const { total, items } = await this.#page(position, 1);
    if (stale?.()) return;
    if (items.length === 0 && total > 0) return this.#goTo(total - 1, stale);
    this.open(items[0]?.id, items[0] ? position : 0);
  }

  async #positionOfNote(): Promise<number | undefined> {
    const { note: id, position, filter, order } = this;
    if (id === undefined) return undefined;
    if ((await this.#page(position, 1)).items[0]?.id === id) return position;
    return call("notes.position", { ...filter, order, id });
  }

  /** Waits for a search to come as far as the page. */
  async #page(
    offset: number,
    limit: number,
    also?: Selection,
  ): Promise<{ total: number; items: NoteSummary[] }> {
    for (;;) {
      const request = { ...this.filter, ...also, order: this.order, offset, limit };
      const page = await call("notes.list", request);
      if (!page.searching || page.items.length > 0) return page;
    }
  }
}
