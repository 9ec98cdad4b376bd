<script lang="ts">
  import Funnel from "@lucide/svelte/icons/list-filter";
  import Cross from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import { t } from "../locale/messages.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { chipsOf } from "./filter-chips.ts";
  import Filters from "./Filters.svelte";
  import type { Place } from "./place.svelte.ts";

  interface Props {
    place: Place;
    /** How many notes were found. */
    summary: string;
    /** The summary is still that of an earlier search. */
    busy: boolean;
    /** The search box. */
    children: Snippet;
  }
  const { place, summary, busy, children }: Props = $props();
  const id = $props.id();
  const project = getProject();
  let open = $state(false);
  const source = $derived(byId(project.lists.sources, place.filter.source));
  const chips = $derived(chipsOf(place.filter, project.lists.layers));
  const model = $derived(
    byId(project.modelLayers, place.suggestions ?? place.shown) ?? project.modelLayers.at(-1),
  );
  const order = $derived(typeof place.order === "string" ? place.order : "doubt");
  const orders = $derived(
    model ? (["import", "date", "doubt"] as const) : (["import", "date"] as const),
  );

  const sort = (by: typeof order): void => place.sort(by === "doubt" ? { doubt: model!.id } : by);
</script>

<search>
  <div class="row">
    {@render children()}
    <button class="opener" popovertarget={id} aria-label={t.filters.title} title={t.filters.title}>
      <Funnel />
    </button>
    <div
      {id}
      popover
      role="group"
      aria-label={t.filters.title}
      onbeforetoggle={({ newState }) => (open = newState === "open")}
    >
      {#if open}<div class="stack"><Filters {place} /></div>{/if}
    </div>
  </div>
  {#if !place.sample}
    <div class="row">
      <select
        aria-label={t.notes.source}
        bind:value={() => source?.id ?? 0, (id) => place.narrow({ source: id || undefined })}
      >
        <option value={0}>{t.notes.allSources}</option>
        {#each project.lists.sources as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      {#if source}
        <DeleteButton
          name={source.name}
          words={t.notes.deleteSource}
          kind="sources"
          id={source.id}
        />
      {/if}
    </div>
  {/if}
  {#if chips.length > 0}
    <div class="row wrap chips">
      {#each chips as { label, lift }}
        <button aria-label={t.filters.lift(label)} onclick={() => place.narrow(lift)}>
          <span class="clip">{label}</span><Cross />
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    <p class="hint grow" aria-live="polite" aria-busy={busy}>{summary}</p>
    {#if !place.sample}
      <select class="order" aria-label={t.notes.order} bind:value={() => order, sort}>
        {#each orders as value (value)}<option {value}>{t.notes.orders[value]}</option>{/each}
      </select>
    {/if}
  </div>
</search>

<style>
  search {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 16px 6px 20px;
    border-bottom: 1px solid var(--line);
    anchor-name: --finder;
  }

  .opener {
    width: 32px;
    padding: 0;
  }

  /* Beside the list, which answers as the filters are set. */
  [popover] {
    inset: anchor(top) auto auto anchor(right);
    width: 460px;
    max-height: calc(100vh - 80px);
    margin: 8px;
    padding: 16px 20px 20px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
    position-anchor: --finder;
  }

  .chips {
    gap: 4px;

    & button {
      gap: 4px;
      max-width: 100%;
      min-height: 24px;
      padding: 0 6px 0 10px;
      border-color: transparent;
      border-radius: 12px;
      background: var(--accent-soft);
      font-size: 12.5px;
    }
  }

  .order {
    width: auto;
    height: 24px;
    padding-right: 22px;
    border-color: transparent;
    background-position: right 2px center;
    color: var(--muted);
    font-size: 12.5px;
    field-sizing: content;
  }
</style>
