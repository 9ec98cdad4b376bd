<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Category } from "../../main/api/types.ts";
  import { colourAt, PALETTE } from "../../main/report/palette.ts";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";

  const { category }: { category: Category } = $props();
  const group = $props.id();

  function choose(colour: number): void {
    void notices.attempt(() => call("categories.set", { name: category.name, colour }));
  }
</script>

<div role="radiogroup" aria-label={t.categories.colourOf(category.name)}>
  {#each t.categories.colours as name, colour (colour)}
    {const checked = $derived(colour === category.colour % PALETTE.length)}
    <label title={name} style:background-color={colourAt(colour)}>
      <input
        type="radio"
        name={group}
        aria-label={name}
        {checked}
        onchange={() => choose(colour)}
      />
      {#if checked}<Check strokeWidth={3} />{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  label {
    position: relative;
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    border-radius: 6px;
    color: var(--surface);

    &:not(:has(:checked), :hover) {
      padding: 4px;
      border-radius: 8px;
      background-clip: content-box;
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
  }
</style>
