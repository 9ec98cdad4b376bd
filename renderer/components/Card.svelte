<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    hint?: string;
    /** Takes a row of its own. */
    wide?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, hint, wide, actions, children }: Props = $props();
</script>

<div class={["card stack tight", { wide }]}>
  <div class="row">
    <div class="grow">
      <h3>{title}</h3>
      {#if hint}<p class="hint">{hint}</p>{/if}
    </div>
    {@render actions?.()}
  </div>
  {@render children()}
</div>

<style>
  :global(.cards) > .card {
    flex: 1 1 440px;

    &.wide {
      flex-basis: 100%;
    }
  }

  .card {
    overflow-x: auto;
  }

  .row {
    gap: 16px;
    align-items: start;
  }
</style>
