<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    hint?: string;
    /** Takes a row of its own. */
    wide?: boolean;
    children: Snippet;
  }
  const { title, hint, wide, children }: Props = $props();
</script>

<div class={["card stack tight", { wide }]}>
  <div>
    <h3>{title}</h3>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .card {
    flex: 1 1 440px;
    overflow-x: auto;
  }

  .wide {
    flex-basis: 800px;
  }
</style>
