<script lang="ts">
  import type { Focus } from "../../main/api/types.ts";
  import { count } from "../locale/numbers.ts";
  import { titleOf } from "./lines.ts";
  import { getOpener } from "./request.ts";

  const { value, focus }: { value: number; focus: Focus } = $props();
  const open = getOpener();
  const name = $derived(titleOf(focus));
</script>

{#if value > 0}
  <button title={name} aria-label="{name}: {count(value)}" onclick={() => open(focus)}>
    {count(value)}
  </button>
{:else}
  <span class="muted">{count(0)}</span>
{/if}

<style>
  button {
    justify-content: inherit;
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: inherit;
    text-decoration: underline color-mix(in srgb, currentcolor 45%, transparent);
    text-underline-offset: 3px;

    &:hover {
      text-decoration-color: currentcolor;
    }
  }
</style>
