<script lang="ts">
  import type { NoteSummary, Page } from "../../main/api/types.ts";
  import DeleteButton from "../components/DeleteButton.svelte";
  import PagedList from "../components/PagedList.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { shownLayer } from "./layer-choice.ts";

  const MOVES: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -Infinity,
    End: Infinity,
  };
  const { total }: { total: number } = $props();
  const id = $props.id();
  const project = getProject();
  const view = getView();
  const source = $derived(project.lists.sources.find(({ id }) => id === view.source));

  function load(page: { offset: number; limit: number }): Promise<Page<NoteSummary>> {
    void [project.lists.sources, project.lists.layers];
    return call("notes.list", { source: view.source, ...page });
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    view.position = Math.max(0, Math.min(view.position + move, total - 1));
  }

  function remove(id: number): Promise<void> {
    view.showSource(undefined);
    return call("sources.delete", { id });
  }
</script>

<div class="list">
  <div class="head">
    <div class="row fields">
      <Select
        label={t.notes.source}
        none={t.notes.allSources}
        options={project.lists.sources}
        bind:value={() => view.source, (id) => view.showSource(id)}
      />
      {#if source}
        <DeleteButton
          name={source.name}
          words={t.notes.deleteSource}
          remove={() => remove(source.id)}
        />
      {/if}
    </div>
    <p class="hint">{t.counts.notes(total)}</p>
  </div>
  {#key view.source}
    <PagedList
      role="listbox"
      tabindex={0}
      aria-label={t.menu.notes}
      aria-activedescendant="{id}-{view.position}"
      rowHeight={60}
      current={view.position}
      {load}
      {onkeydown}
    >
      {#snippet children(note, index, total)}
        {const spans = $derived(shownLayer(note.layers, view.layer)?.spans)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
        <div
          id="{id}-{index}"
          role="option"
          aria-selected={index === view.position}
          aria-posinset={index + 1}
          aria-setsize={total}
          onclick={() => (view.position = index)}
        >
          <div class="row">
            <span class="name clip grow"><bdi>{note.name}</bdi></span>
            <span class="hint">
              {spans === undefined ? t.notes.untagged : t.counts.spans(spans)}
            </span>
          </div>
          <p class="hint clip">{note.excerpt}</p>
        </div>
      {/snippet}
    </PagedList>
  {/key}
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

  .head {
    display: grid;
    gap: 8px;
    padding: 16px 16px 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  [role="option"] {
    display: grid;
    gap: 2px;
    align-content: center;
    padding: 0 16px 0 20px;
    border-bottom: 1px solid var(--line);
    cursor: pointer;

    &:hover {
      background: var(--raised);
    }

    &[aria-selected="true"] {
      background: var(--accent-soft);
      box-shadow: inset 3px 0 var(--accent);
    }
  }

  .list :global([role="listbox"]:focus-visible) {
    outline: none;

    & [aria-selected="true"] {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }

  /* Names differ at their end, so a long one is cut at its start. */
  .name {
    direction: rtl;
    text-align: left;
    font-weight: 500;
  }
</style>
