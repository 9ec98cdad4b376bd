<script lang="ts">
  import type { Range } from "../../main/text/note.ts";

  const { text, hit }: { text: string; hit?: Range } = $props();
</script>

<!-- prettier-ignore -->
{#if hit}{text.slice(0, hit.start)}<mark>{text.slice(hit.start, hit.end)}</mark>{text.slice(hit.end)}{:else}{text}{/if}

<style>
  mark {
    padding: 1px 2px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--colour, var(--warning)) 20%, var(--surface));
    color: var(--ink);
    font-weight: 600;
  }
</style>
