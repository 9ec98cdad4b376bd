<script lang="ts">
  import type { Span } from "../../main/text/note.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { getView } from "../state/view.svelte.ts";

  /** The spans of each layer on show. */
  const { spans }: { spans: Span[][] } = $props();
  const { hiddenCategories: hidden } = getView();
  const groups = $derived(spans.map((layer) => Map.groupBy(layer, ({ category }) => category)));
  const categories = $derived([...new Set(groups.flatMap((group) => [...group.keys()]))].sort());
</script>

<div class="row wrap" role="group" aria-label={t.notes.legend}>
  {#each categories as category (category)}
    <button
      aria-pressed={!hidden.has(category)}
      title={t.notes.legendHint}
      onclick={() => hidden.delete(category) || hidden.add(category)}
    >
      <Category name={category} />
      <span class="hint">
        {groups.map((group) => count(group.get(category)?.length ?? 0)).join(" / ")}
      </span>
    </button>
  {:else}
    <p class="muted">{t.notes.noSpans}</p>
  {/each}
</div>

<style>
  div {
    gap: 6px;
    min-height: 32px;
    max-height: 104px;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  button {
    min-height: 26px;
    padding: 0 10px;
    border-radius: 13px;
    font-size: 13px;

    &[aria-pressed="false"] {
      border-style: dashed;
      background: none;
      color: var(--muted);
      text-decoration: line-through;
    }
  }
</style>
