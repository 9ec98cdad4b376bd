<script lang="ts">
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { CATEGORY_KEYS, KEYS } from "./keys.ts";
  import type { Editor } from "./editor.svelte.ts";
  import KeyButton from "./KeyButton.svelte";
  import Verdict from "./Verdict.svelte";

  const { editor, keyed, pick }: { editor: Editor; keyed: string[]; pick: () => void } = $props();
  const { span } = $derived(editor.cursor);
</script>

<!-- Above the selection, since the next one is most often further on. -->
<div class="row wrap" role="group" aria-label={t.annotate.quickMenu}>
  {#if span}<Verdict {editor} />{/if}
  {#each keyed as category, index (category)}
    {#if category !== span?.category}
      <KeyButton key={CATEGORY_KEYS[index]} onclick={() => editor.run(() => editor.mark(category))}>
        <Category name={category} />
      </KeyButton>
    {/if}
  {/each}
  <KeyButton key={KEYS.category} onclick={pick}>{t.annotate.otherCategory}</KeyButton>
</div>

<style>
  div {
    position: fixed;
    z-index: 2;
    gap: 4px;
    width: max-content;
    max-width: 560px;
    margin: 8px;
    padding: 5px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
    position-anchor: --selection;
    position-area: top;
    position-try-fallbacks: flip-block;
    user-select: none;
  }
</style>
