<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section class="grow" aria-label={label} tabindex="0">
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
  }

  div {
    max-width: 1760px;
    min-height: 100%;
    margin-inline: auto;
    padding: 16px 20px 20px;
  }
</style>
