<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import type { Layer } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import NoteLinks from "../components/NoteLinks.svelte";
  import { t } from "../locale/messages.ts";
  import { firstNotes } from "../state/first-notes.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";

  const SHOWN = 6;
  const { layer, suggestions }: { layer?: Layer; suggestions?: Layer } = $props();
  const view = getView();
  const words = t.teach.queue;
  const order = $derived(suggestions ? { doubt: suggestions.id } : ("import" as const));
  const filter = $derived({ review: { layer: layer?.id, state: "open" as const } });
  const queue = new Query(() => firstNotes({ ...filter, order, limit: SHOWN }));

  function open(note?: number): void {
    view.showNotes({ filter, order, note, layer: layer?.id, suggestions: suggestions?.id ?? null });
  }
</script>

{#if !suggestions}
  <Callout kind="info">
    <div class="row">
      <p class="grow">{words.noSuggestions}</p>
      <button onclick={() => (view.dialog = { kind: "tag" })}>{t.tag.title}</button>
    </div>
  </Callout>
{/if}
{#if queue.value?.items.length}
  {const { items, total, searching } = $derived(queue.value)}
  <div class="row start">
    <p class="grow">{searching ? "" : words.left(total)}</p>
    <button class="primary" onclick={() => open()}>{words.start}<ArrowRight /></button>
  </div>
  <NoteLinks label={words.title} notes={items} brief onopen={({ id }) => open(id)} />
{:else if queue.value}
  <Callout kind="done">{words.finished}</Callout>
{:else if queue.problem}
  <Callout kind="error">{queue.problem}</Callout>
{:else}
  <progress aria-label={words.title}></progress>
{/if}

<style>
  .start {
    padding: 6px 0 12px;
    border-bottom: 1px solid var(--line);
    margin-bottom: -8px;
  }
</style>
