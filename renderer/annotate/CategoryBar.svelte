<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { CATEGORY_KEYS, KEYS } from "./keys.ts";
  import type { Editor } from "./editor.svelte.ts";
  import KeyButton from "./KeyButton.svelte";

  const { editor, keyed, pick }: { editor: Editor; keyed: string[]; pick: () => void } = $props();
  const hidden = $derived(editor.place.hiddenCategories);
  const groups = $derived(Map.groupBy(editor.spans, ({ category }) => category));
  const beside = $derived(new Set(editor.opened.beside?.spans?.map(({ category }) => category)));
  const categories = $derived([...new Set([...keyed, ...groups.keys(), ...beside])]);

  function toggle(category: string): void {
    if (hidden.delete(category)) return;
    hidden.add(category);
    if (editor.cursor.span?.category === category) editor.cursor.clear();
  }
</script>

<div class="bar row wrap" role="group" aria-label={t.annotate.categories}>
  {#each categories as category, index (category)}
    <div class={["chip row", { hidden: hidden.has(category) }]}>
      <KeyButton
        key={index < keyed.length ? CATEGORY_KEYS[index] : undefined}
        onclick={() => editor.run(() => editor.mark(category))}
      >
        <Category name={category} />
      </KeyButton>
      <KeyButton
        aria-label={t.notes.hide(category, groups.get(category)?.length ?? 0)}
        title={t.notes.hideHint}
        aria-pressed={hidden.has(category)}
        onclick={() => toggle(category)}
      >
        {#if hidden.has(category)}<EyeOff />{:else}<Eye />{/if}
        {count(groups.get(category)?.length ?? 0)}
      </KeyButton>
    </div>
  {/each}
  <KeyButton key={KEYS.category} onclick={pick}>{t.annotate.otherCategory}</KeyButton>
</div>

<style>
  .bar {
    gap: 6px;
    max-height: 104px;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  .chip {
    gap: 0;

    & :global(button:first-child) {
      border-radius: var(--radius) 0 0 var(--radius);
    }

    & :global(button:last-child) {
      gap: 4px;
      padding: 0 6px;
      border-left: 0;
      border-radius: 0 var(--radius) var(--radius) 0;
      color: var(--muted);
      font-size: 12px;
    }

    & :global(.lucide) {
      width: 13px;
    }
  }

  .hidden :global(button:first-child) {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
</style>
