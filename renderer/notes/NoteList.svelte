<script lang="ts">
  import Started from "@lucide/svelte/icons/circle-dashed";
  import Done from "@lucide/svelte/icons/circle-check";
  import type { NoteOrder, NoteSummary, Page, Selection } from "../../main/api/types.ts";
  import type { Range } from "../../main/text/note.ts";
  import type { Way } from "../annotate/words.ts";
  import Excerpt from "../components/Excerpt.svelte";
  import Listbox from "../components/Listbox.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import Finder from "./Finder.svelte";
  import { shownLayers } from "./layer-choice.ts";
  import type { Place } from "./place.svelte.ts";
  import SearchBox from "./SearchBox.svelte";

  const BEFORE_HIT = /.{0,10}$/su;
  /** The list follows an edit this much later, so as not to hold up the edit itself. */
  const AFTER_EDIT_MS = 120;
  const RECOUNT_MS = 150;
  type Request = Selection & { order: NoteOrder; offset: number; limit: number };
  interface Props {
    place: Place;
    total: number | undefined;
    enter: () => void;
    seekHit: (way: Way) => void;
  }
  let { place, total = $bindable(), enter, seekHit }: Props = $props();
  const project = getProject();
  let searching = $state(false);
  let polls = $state(0);
  let answered = $state.raw<Selection>();
  let latest: Request | undefined;

  async function load(page: { offset: number; limit: number }): Promise<Page<NoteSummary>> {
    void [project.lists.sources, polls];
    const request = (latest = { ...place.filter, order: place.order, ...page });
    const found = await call("notes.list", request);
    if (request === latest)
      [total, searching, answered] = [found.total, found.searching, place.filter];
    // Once this answer has been drawn.
    if (found.searching) setTimeout(() => notices.attempt(() => searchOn(request, found)));
    return found;
  }

  /** Drawing the list takes longer than a slice of the search, so it waits for news. */
  async function searchOn(request: Request, shown: Page<NoteSummary>): Promise<void> {
    const { offset: _, limit, ...selection } = request;
    const until = performance.now() + RECOUNT_MS;
    while (request === latest) {
      const now = await call("notes.count", selection);
      const hasRows = shown.total === 0 && now.total > 0;
      const fillsPage = shown.items.length < limit && now.total >= request.offset + limit;
      if (!now.searching || hasRows || fillsPage || performance.now() > until) break;
    }
    if (request === latest) polls++;
  }

  function stateOf({ layers, started }: NoteSummary): {
    state?: "done" | "started";
    spans?: number;
  } {
    const spansIn = (covers: typeof layers, id?: number): number | undefined =>
      covers.find(({ layer }) => layer === id)?.spans;
    const shown = shownLayers(place.choice, (id) => spansIn(layers, id) !== undefined);
    const edited = shown.edited ?? place.choice.own;
    const [done, begun] = [spansIn(layers, edited), spansIn(started, edited)];
    if (done !== undefined) return { state: "done", spans: done };
    // A sample's notes are all there from the start, with any spans that it was filled with.
    if (begun !== undefined && !place.sample) return { state: "started" };
    return { spans: spansIn(layers, shown.suggestions) ?? (begun || undefined) };
  }

  /** A row is narrow, so the hit comes early in it. */
  function excerptOf({ excerpt, hit }: NoteSummary): { text: string; hit?: Range } {
    const cut = hit ? BEFORE_HIT.exec(excerpt.slice(0, hit.start))!.index : 0;
    if (!hit || cut === 0) return { text: excerpt, hit };
    const shift = 1 - cut;
    return {
      text: `…${excerpt.slice(cut)}`,
      hit: { start: hit.start + shift, end: hit.end + shift },
    };
  }

  $effect(() => {
    void project.lists.layers;
    const timer = setTimeout(() => polls++, AFTER_EDIT_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="list">
  <Finder
    busy={answered !== place.filter}
    {place}
    summary={total === undefined ? "" : (searching ? t.notes.soFar : t.counts.notes)(total)}
  >
    <SearchBox {place} {enter} {seekHit} />
  </Finder>
  <Listbox
    label={t.menu.notes}
    rowHeight={60}
    total={total ?? 0}
    isChosen={({ id }) => id === place.note}
    onchoose={({ id }, position) => place.choose(id, position)}
    onopen={enter}
    {load}
    bind:position={() => place.position, (position) => place.goTo(position)}
  >
    {#snippet children(note)}
      {const { state, spans } = $derived(stateOf(note))}
      <div class="row">
        <span class="name clip grow"><bdi>{note.name}</bdi></span>
        <span class={["state row hint", state]}>
          {#if state === "done"}<Done role="img" aria-label={t.filters.states.done} />{/if}
          {#if state === "started"}
            <Started />{t.filters.states.started}
          {:else if spans !== undefined}
            {t.counts.spans(spans)}
          {:else if !place.sample}
            {t.notes.untagged}
          {/if}
        </span>
      </div>
      <p class="hint clip"><Excerpt {...excerptOf(note)} /></p>
    {/snippet}
  </Listbox>
</div>

<style>
  .list {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(260px, 23vw, 380px);
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  /* Names differ at their end, so a long one is cut at its start. */
  .name {
    direction: rtl;
    text-align: left;
    font-weight: 500;
  }

  .state {
    flex: none;
    gap: 4px;

    & :global(svg) {
      width: 14px;
    }
  }

  .done :global(svg) {
    color: var(--good);
  }
</style>
