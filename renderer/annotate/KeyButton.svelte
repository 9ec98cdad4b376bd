<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  const { key, children, ...attributes }: HTMLButtonAttributes & { key?: string } = $props();
</script>

<!-- A click leaves the focus in the note, so that the keys go on working there. -->
<button
  type="button"
  aria-keyshortcuts={key}
  onmousedown={(event) => event.preventDefault()}
  {...attributes}
>
  {@render children?.()}
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button:not(.primary) {
    gap: 6px;
    min-height: 28px;
    padding: 0 8px;
    font-size: 13px;
  }

  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 -3px var(--accent);
  }

  kbd {
    min-width: 17px;
    border: 0;
    background: var(--raised);
  }

  .primary kbd {
    background: none;
    box-shadow: 0 0 0 1px color-mix(in srgb, currentcolor 50%, transparent);
    color: inherit;
  }
</style>
