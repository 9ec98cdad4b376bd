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
  <button class="link" title={name} aria-label="{name}: {count(value)}" onclick={() => open(focus)}>
    {count(value)}
  </button>
{:else}
  <span class="muted">{count(0)}</span>
{/if}

<style>
  button {
    justify-content: inherit;
  }
</style>
